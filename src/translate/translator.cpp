#include "translate/translator.hpp"

#include <set>

#include "text/markup.hpp"

namespace pdftx::translate {
namespace {

/// Only on the tickets that this document sends: the others are not its own to change.
void note_previous(std::span<const text::Segment> segments, const Tickets& by_segment, const Tickets& to_send) {
    const std::set<TicketPtr> own(to_send.begin(), to_send.end());
    for (std::size_t index = 1; index < segments.size(); ++index) {
        if (own.contains(by_segment[index])) {
            by_segment[index]->previous = segments[index - 1].plain_text();
        }
    }
}

}  // namespace

Result Translator::translate(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                             const std::string& title, cache::Privacy privacy,
                             const std::shared_ptr<Spending>& spending) {
    Questions questions(service_, glossaries_, stored_, segments, languages, privacy);
    Result result;
    Claims claims;
    std::optional<Dispatcher::Waiting> waiting;
    try {
        in_flight_.claim(questions, languages, claims);
        auto [hits, missing] = in_flight_.look_up(claims.own);
        in_flight_.settle(hits);
        const services::Limits limits = dispatcher_.channel().usual_limits();
        result.inputs = inputs_of(claims.distinct, limits);
        for (const auto& [key, characters] : questions.old_keys) {
            result.inputs.paragraph_keys.push_back(key);
            result.inputs.characters += static_cast<std::int64_t>(characters);
        }
        in_flight_.count(savings_of(result.inputs, inputs_of(missing, limits)));
        if (limits.segments == 1) {
            note_previous(segments, claims.by_segment, missing);
        }
        if (claims.distinct.size() > hits.size()) {
            waiting.emplace(dispatcher_, Queued{std::move(missing), languages, title, spending});
        }
    } catch (...) {
        // Other documents may be waiting for this one's tickets.
        dispatcher_.give_up(claims.own);
        throw;
    }
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const TicketPtr& ticket = claims.by_segment[index];
        Outcome outcome = ticket ? in_flight_.await(*ticket, stop_) : *questions.settled[index];
        if (ticket && outcome.translation) {
            const Question answered = std::move(questions.all[index]);  // A book's questions take much memory.
            outcome.translation = answered.translation(*outcome.translation);
        }
        result.add(std::move(outcome));
    }
    return result;
}

std::vector<std::string> Translator::forget_junk() {
    const ReplyWatch& watch = dispatcher_.channel().watch();
    std::vector<std::string> keys = watch.is_hopeless() ? stored_.forget_rejections() : std::vector<std::string>();
    for (const std::string& reply : watch.repeated_replies()) {
        std::ranges::move(stored_.cache().forget_translation(text::to_markup({{{reply}}})), std::back_inserter(keys));
    }
    return keys;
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
