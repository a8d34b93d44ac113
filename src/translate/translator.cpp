#include "pdftx/translate/translator.hpp"

#include <atomic>

#include "check.hpp"
#include "dispatcher.hpp"
#include "paragraph_key.hpp"
#include "pdftx/base/error.hpp"
#include "pdftx/text/edit.hpp"
#include "pdftx/text/markup.hpp"

namespace pdftx::translate {
namespace {

/// One document's share of the ledger.
struct Claims {
    std::vector<TicketPtr> by_segment;  ///< Null where there is nothing to translate.
    std::vector<TicketPtr> own;         ///< Opened by this document, which must see them settled.
    std::size_t distinct = 0;
    std::size_t characters = 0;  ///< Of the distinct paragraphs.
};

/// Others write to a shared Redis, so what a cache holds is checked like a reply.
std::optional<text::Segment> usable(const std::optional<std::string>& cached, const text::Segment& source) {
    auto translation = cached ? text::from_markup(*cached) : std::nullopt;
    const bool fits = translation && !translation->pieces.empty() && has_matching_markup(source, *translation);
    return fits ? translation : std::nullopt;
}

}  // namespace

struct Translator::State {
    services::Service& service;
    cache::ParagraphCache& cache;
    net::Retrier& retrier;
    std::stop_token stop;
    std::atomic<std::uint64_t> cache_hits = 0;
    std::atomic<std::uint64_t> cache_misses = 0;
    std::atomic<std::uint64_t> characters_saved = 0;
    Ledger ledger;
    Dispatcher dispatcher{service, retrier, cache, ledger, stop};

    Claims claim(std::span<const text::Segment> segments, const text::LanguagePair& languages) {
        const services::Identity identity = service.identity();
        Claims claims;
        std::unordered_map<std::string, TicketPtr> seen;
        for (const text::Segment& segment : segments) {
            if (text::count_letters(segment) == 0) {
                claims.by_segment.emplace_back();
                continue;
            }
            const cache::ParagraphKey key = paragraph_key(identity, languages, segment);
            TicketPtr& ticket = seen[key.digest];
            if (!ticket) {
                const Ledger::Claim made = ledger.claim(key, segment);
                ticket = made.ticket;
                claims.characters += key.characters;
                if (made.is_new) {
                    claims.own.push_back(ticket);
                }
            }
            claims.by_segment.push_back(ticket);
        }
        claims.distinct = seen.size();
        return claims;
    }

    /// Returns the tickets that are left.
    std::deque<TicketPtr> settle_from_cache(const std::vector<TicketPtr>& tickets) {
        std::vector<cache::ParagraphKey> keys;
        keys.reserve(tickets.size());
        for (const TicketPtr& ticket : tickets) {
            keys.push_back(ticket->key);
        }
        const auto found = cache.find(keys);
        std::vector<Settlement> hits;
        std::deque<TicketPtr> misses;
        for (std::size_t index = 0; index < tickets.size(); ++index) {
            if (auto translation = usable(found[index], tickets[index]->source)) {
                hits.push_back({tickets[index], {.translation = std::move(translation)}});
            } else {
                misses.push_back(tickets[index]);
            }
        }
        ledger.settle(hits);
        return misses;
    }

    /// Returns the number of hits.
    std::size_t count(const Claims& claims, const std::deque<TicketPtr>& misses) {
        std::size_t saved = claims.characters;
        for (const TicketPtr& ticket : misses) {
            saved -= ticket->key.characters;
        }
        const std::size_t hits = claims.distinct - misses.size();
        cache_hits += hits;
        cache_misses += misses.size();
        characters_saved += saved;
        return hits;
    }
};

Translator::Translator(services::Service& service, cache::ParagraphCache& cache, net::Retrier& retrier,
                       const std::stop_token& stop, const Options& /*options*/)
    : state_(new State{service, cache, retrier, stop}) {}

Translator::~Translator() = default;

Result Translator::translate(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                             const std::string& title) {
    if (const auto objection = state_->service.objection(languages.from, languages.to)) {
        throw FileError(*objection);
    }
    Result result;
    Claims claims;
    try {
        claims = state_->claim(segments, languages);
        std::deque<TicketPtr> misses = state_->settle_from_cache(claims.own);
        result.cache_hits = state_->count(claims, misses);
        state_->dispatcher.submit({std::move(misses), languages, title});
    } catch (...) {
        // Other documents may be waiting for this one's tickets.
        state_->ledger.abandon(std::current_exception());
        throw;
    }
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const TicketPtr& ticket = claims.by_segment[index];
        Outcome outcome = ticket ? state_->ledger.await(*ticket, state_->stop) : Outcome{segments[index]};
        if (!outcome.translation) {
            result.failures.push_back({index, std::move(outcome.reason)});
        }
        result.translations.push_back(std::move(outcome.translation));
    }
    return result;
}

Counts Translator::counts() const {
    const Channel& channel = state_->dispatcher.channel();
    return {.requests = channel.requests(),
            .characters = channel.characters(),
            .retries = state_->retrier.retries(),
            .cache_hits = state_->cache_hits,
            .cache_misses = state_->cache_misses,
            .characters_saved = state_->characters_saved};
}

}  // namespace pdftx::translate
