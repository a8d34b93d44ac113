// The paragraphs being worked on, over all files. Whoever opens a paragraph's ticket sees it settled, from the cache or
// the service; everyone else who wants it waits. A ticket is opened before the cache is read and closed after the cache
// is written, so there is no moment at which a paragraph is in neither, and could be paid for twice.
// A refused paragraph's ticket stays, so that later files do not ask for it again.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <span>
#include <stop_token>
#include <unordered_map>

#include "cache/file_store.hpp"
#include "translate/questions.hpp"

namespace pdftx::translate {

using TicketPtr = std::shared_ptr<Ticket>;
using Tickets = std::deque<TicketPtr>;

inline const text::Segment& source_of(const TicketPtr& ticket) {
    return ticket->source;
}

struct Settlement {
    TicketPtr ticket;
    Outcome outcome;
};

/// One document's share of the paragraphs in flight.
struct Claims {
    Tickets by_segment;  ///< Null for those that are settled already.
    Tickets distinct;    ///< Without those that the service has refused.
    Tickets own;         ///< Opened by this document, which must see them settled.
};

/// The paragraphs' keys, and what sending them costs.
cache::ResultInputs inputs_of(const Tickets& tickets, const services::Limits& limits);

/// What is saved when only `missing`, out of `wanted`, have to be sent.
cache::Savings savings_of(const cache::ResultInputs& wanted, const cache::ResultInputs& missing);

/// Thread-safe. Members that use the cache throw RunError.
class InFlight {
public:
    explicit InFlight(StoredAnswers& stored) : stored_(stored) {}

    /// Adds to `claims` as it goes, so that no ticket is lost if it throws.
    void claim(const Questions& questions, const text::LanguagePair& languages, Claims& claims);

    /// What a cache holds for some tickets, and the tickets that are left.
    std::pair<std::vector<Settlement>, Tickets> look_up(const Tickets& tickets);

    void settle(std::span<const Settlement> settlements);
    void store_and_settle(std::span<const Settlement> settlements);

    /// Fails those that are still open. A later file may ask for them again.
    void fail(const Tickets& tickets, const std::string& reason);

    [[nodiscard]] Tickets unsettled(Tickets tickets) const;

    /// No open ticket will be settled now. The first error is the one that waiters get.
    void abandon(std::exception_ptr error);

    /// Throws Stopped, or the error that all were abandoned with.
    const Outcome& await(const Ticket& ticket, const std::stop_token& stop);

    /// Adds to the run's savings and to the cache's.
    void count(const cache::Savings& savings);
    [[nodiscard]] cache::Savings savings() const;

private:
    StoredAnswers& stored_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::unordered_map<std::string, TicketPtr> open_;
    std::exception_ptr error_;
    cache::Savings savings_;
};

}  // namespace pdftx::translate
