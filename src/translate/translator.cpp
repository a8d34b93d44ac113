#include "translate/translator.hpp"

#include "pdftx/error.hpp"
#include "translate/dispatcher.hpp"
#include "translate/question.hpp"

namespace pdftx::translate {
namespace {

/// One document's share of the paragraphs in flight.
struct Claims {
    std::vector<TicketPtr> by_segment;  ///< Null where there is nothing to translate.
    std::deque<TicketPtr> distinct;     ///< Without those that the service has refused.
    std::deque<TicketPtr> own;          ///< Opened by this document, which must see them settled.
};

cache::ResultInputs inputs_of(const std::deque<TicketPtr>& tickets, const services::Limits& limits) {
    const Cost cost = cost_of(tickets, limits);
    cache::ResultInputs inputs{.characters = cost.characters, .requests = cost.requests};
    for (const TicketPtr& ticket : tickets) {
        inputs.paragraph_keys.push_back(ticket->key.digest);
    }
    return inputs;
}

}  // namespace

struct Translator::State {
    services::Service& service;
    cache::ParagraphCache& cache;
    net::Retrier& retrier;
    std::stop_token stop;
    Options options;
    InFlight in_flight;
    Store store{cache};
    Dispatcher dispatcher{service, retrier, store, in_flight, stop, options};

    Claims claim(std::span<const Question> questions) {
        Claims claims;
        std::unordered_map<std::string, TicketPtr> seen;
        for (const Question& question : questions) {
            if (!question.needs_asking()) {
                claims.by_segment.emplace_back();
                continue;
            }
            TicketPtr& ticket = seen[question.key().digest];
            if (!ticket) {
                const InFlight::Claim made = in_flight.claim(question.key(), question.segment());
                ticket = made.ticket;
                if (!made.was_refused) {
                    claims.distinct.push_back(ticket);
                }
                if (made.is_new) {
                    claims.own.push_back(ticket);
                }
            }
            claims.by_segment.push_back(ticket);
        }
        return claims;
    }
};

Translator::Translator(services::Service& service, cache::ParagraphCache& cache, net::Retrier& retrier,
                       const std::stop_token& stop, const Options& options)
    : state_(new State{service, cache, retrier, stop, options}) {}

Translator::~Translator() = default;

Result Translator::translate(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                             const std::string& title, cache::Privacy privacy) {
    if (const auto objection = state_->service.objection(languages.from, languages.to)) {
        throw FileError(*objection);
    }
    std::vector<Question> questions;
    for (const text::Segment& segment : segments) {
        questions.emplace_back(state_->service, state_->options.glossaries, languages, segment, privacy);
    }
    Result result;
    Claims claims;
    try {
        claims = state_->claim(questions);
        auto [hits, misses] = state_->store.look_up(claims.own);
        state_->in_flight.settle(hits);
        const services::Limits limits = state_->dispatcher.channel().limits();
        const cache::Savings savings = savings_of(claims.distinct, misses, limits);
        state_->store.count(savings);
        result.cache_hits = savings.hits;
        result.inputs = inputs_of(claims.distinct, limits);
        state_->dispatcher.submit({std::move(misses), languages, title});
    } catch (...) {
        // Other documents may be waiting for this one's tickets.
        state_->dispatcher.close(std::current_exception());
        throw;
    }
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const TicketPtr& ticket = claims.by_segment[index];
        Outcome outcome = ticket ? state_->in_flight.await(*ticket, state_->stop) : Outcome{questions[index].segment()};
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
    const Channel& channel = state_->dispatcher.channel();
    const cache::Savings savings = state_->store.totals();
    return {.requests = channel.requests(),
            .characters = channel.characters(),
            .retries = state_->retrier.retries(),
            .cache_hits = static_cast<std::uint64_t>(savings.hits),
            .cache_misses = static_cast<std::uint64_t>(savings.misses),
            .characters_saved = static_cast<std::uint64_t>(savings.characters),
            .input_tokens = channel.input_tokens(),
            .output_tokens = channel.output_tokens()};
}

}  // namespace pdftx::translate
