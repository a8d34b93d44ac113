#include "translate/estimator.hpp"

#include "base/error.hpp"
#include "translate/check.hpp"
#include "translate/packing.hpp"
#include "translate/question.hpp"

namespace pdftx::translate {

void Estimator::add(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                    cache::Privacy privacy) {
    if (const auto objection = service_.objection(languages.from, languages.to)) {
        throw FileError(*objection);
    }
    std::vector<cache::ParagraphKey> keys;
    std::vector<text::Segment> sources;
    std::unordered_set<std::string> seen;
    for (const text::Segment& segment : segments) {
        const Question question(service_, glossaries_, languages, segment, privacy);
        if (question.needs_asking() && seen.insert(question.key().digest).second) {
            keys.push_back(question.key());
            sources.push_back(question.segment());
        }
    }
    const auto found = cache_.peek(keys);

    std::vector<text::Segment> missing;
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const text::Segment& source = sources[index];
        if (usable(found[index], source) || !counted_.insert(keys[index].digest).second) {
            ++total_.cache_hits;
            total_.characters_saved += keys[index].characters;
        } else {
            ++total_.cache_misses;
            total_.characters += service_.price(source);
            missing.push_back(source);
        }
    }
    total_.requests += count_requests(missing, service_.capped_limits());
}

Estimate Estimator::total() const {
    const std::scoped_lock lock(mutex_);
    return total_;
}

}  // namespace pdftx::translate
