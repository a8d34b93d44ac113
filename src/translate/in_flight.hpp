// The paragraphs being worked on, over all files. Whoever opens a paragraph's ticket sees it settled, from the cache or
// the service; everyone else who wants it waits. A ticket is opened before the cache is read and closed after the cache
// is written, so there is no moment at which a paragraph is in neither, and could be paid for twice.
// A refused paragraph's ticket stays, so that later files do not ask for it again.
#pragma once

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <span>
#include <stop_token>
#include <unordered_map>

#include "cache/paragraph_cache.hpp"
#include "translate/outcome.hpp"

namespace pdftx::translate {

struct Ticket {
    const cache::ParagraphKey key;
    const text::Segment source;
    std::optional<Outcome> outcome;  ///< InFlight's until settled.
};

using TicketPtr = std::shared_ptr<Ticket>;

struct Settlement {
    TicketPtr ticket;
    Outcome outcome;
};

/// Thread-safe.
class InFlight {
public:
    struct Claim {
        TicketPtr ticket;
        bool is_new = false;
        bool was_refused = false;
    };

    Claim claim(const cache::ParagraphKey& key, const text::Segment& source);
    void settle(std::span<const Settlement> settlements);

    /// No open ticket will be settled now. The first error is the one that waiters get.
    void abandon(std::exception_ptr error);

    /// Throws Stopped, or the error that all were abandoned with.
    const Outcome& await(const Ticket& ticket, const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::unordered_map<std::string, TicketPtr> open_;
    std::exception_ptr error_;
};

}  // namespace pdftx::translate
