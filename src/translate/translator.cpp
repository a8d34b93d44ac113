#include "translate/translator.hpp"

namespace pdftx::translate {

Result Translator::translate(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                             const std::string& title, cache::Privacy privacy) {
    if (const auto objection = service_.objection(languages.from, languages.to)) {
        throw FileError(*objection);
    }
    std::vector<Question> questions;
    for (const text::Segment& segment : segments) {
        questions.emplace_back(service_, glossaries_, languages, segment, privacy);
    }
    Result result;
    Claims claims;
    try {
        in_flight_.claim(questions, claims);
        auto [hits, missing] = in_flight_.look_up(claims.own);
        in_flight_.settle(hits);
        const services::Limits limits = dispatcher_.channel().limits();
        result.inputs = inputs_of(claims.distinct, limits);
        in_flight_.count(savings_of(result.inputs, inputs_of(missing, limits)));
        dispatcher_.submit({std::move(missing), languages, title});
    } catch (...) {
        // Other documents may be waiting for this one's tickets.
        dispatcher_.give_up(claims.own);
        throw;
    }
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const TicketPtr& ticket = claims.by_segment[index];
        Outcome outcome = ticket ? in_flight_.await(*ticket, stop_) : Outcome{questions[index].segment()};
        if (outcome.translation) {
            outcome.translation = questions[index].translation(*outcome.translation);
        } else {
            result.failures.push_back({index, std::move(outcome.reason)});
        }
        result.translations.push_back(std::move(outcome.translation));
    }
    return result;
}

Counts Translator::counts() const {
    Counts counts = dispatcher_.channel().budget().counts();
    const cache::Savings savings = in_flight_.savings();
    counts.retries = retrier_.status().retries;
    counts.cache_hits = savings.hits;
    counts.cache_misses = savings.misses;
    counts.characters_saved = savings.characters;
    return counts;
}

}  // namespace pdftx::translate
