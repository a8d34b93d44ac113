#include "translate/estimator.hpp"

#include <deque>

namespace pdftx::translate {

std::uint64_t Estimator::add(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                             cache::Privacy privacy) {
    const Questions questions(service_, glossaries_, stored_, segments, languages, privacy);
    std::deque<Ticket> tickets;
    std::vector<const Ticket*> distinct;
    std::unordered_set<std::string> seen;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        if (const Question& question = questions.all[index];
            !questions.settled[index] && seen.insert(question.key().digest).second) {
            distinct.push_back(&tickets.emplace_back(Ticket{question.key(), question.segment(), languages}));
        }
    }
    const std::vector<std::optional<Outcome>> found = stored_.find(distinct);

    const std::scoped_lock lock(mutex_);
    const std::uint64_t before = total_.characters;
    for (const auto& [key, characters] : questions.old_keys) {
        ++total_.cache_hits;
        total_.characters_saved += characters;
    }
    for (std::size_t index = 0; index < tickets.size(); ++index) {
        const Ticket& ticket = tickets[index];
        if (found[index] || !counted_.insert(ticket.key.digest).second) {
            ++total_.cache_hits;
            total_.characters_saved += ticket.key.characters;
        } else {
            ++total_.cache_misses;
            total_.characters += service_.price(ticket.source);
        }
    }
    return total_.characters - before;
}

Counts Estimator::total() const {
    const std::scoped_lock lock(mutex_);
    return total_;
}

}  // namespace pdftx::translate
