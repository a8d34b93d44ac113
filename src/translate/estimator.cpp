#include "pdftx/translate/estimator.hpp"

#include "check.hpp"
#include "packing.hpp"
#include "paragraph_key.hpp"
#include "pdftx/base/error.hpp"
#include "pdftx/text/edit.hpp"
#include "price.hpp"

namespace pdftx::translate {

Estimate Estimator::add(std::span<const text::Segment> segments, const text::LanguagePair& languages) {
    if (const auto objection = service_.objection(languages.from, languages.to)) {
        throw FileError(*objection);
    }
    const services::Identity identity = service_.identity();
    std::vector<cache::ParagraphKey> keys;
    std::vector<const text::Segment*> sources;
    std::unordered_set<std::string> seen;
    for (const text::Segment& segment : segments) {
        cache::ParagraphKey key = paragraph_key(identity, languages, segment);
        if (text::count_letters(segment) > 0 && seen.insert(key.digest).second) {
            keys.push_back(std::move(key));
            sources.push_back(&segment);
        }
    }
    const auto found = cache_.peek(keys);

    Estimate added;
    RequestCounter requests(service_.capped_limits());
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const text::Segment& source = *sources[index];
        if (usable(found[index], source) || !counted_.insert(keys[index].digest).second) {
            ++added.cache_hits;
            added.characters_saved += keys[index].characters;
        } else {
            ++added.cache_misses;
            added.characters += likely_price(source);
            requests.add(source);
        }
    }
    added.requests = requests.count();

    total_.characters += added.characters;
    total_.requests += added.requests;
    total_.cache_hits += added.cache_hits;
    total_.cache_misses += added.cache_misses;
    total_.characters_saved += added.characters_saved;
    return added;
}

Estimate Estimator::total() const {
    const std::scoped_lock lock(mutex_);
    return total_;
}

}  // namespace pdftx::translate
