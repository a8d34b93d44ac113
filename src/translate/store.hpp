// Settles tickets from the paragraph cache, or into it, and keeps count of what the cache saves.
#pragma once

#include <deque>

#include "ledger.hpp"
#include "pdftx/services/service.hpp"

namespace pdftx::translate {

/// Thread-safe. Members throw RunError.
class Store {
public:
    Store(cache::ParagraphCache& cache, Ledger& ledger) : cache_(cache), ledger_(ledger) {}

    /// Settles those that a cache holds, and returns the others.
    std::deque<TicketPtr> settle_known(const std::deque<TicketPtr>& tickets);

    /// Stores the translations before anyone is told of them.
    void settle_new(std::span<const Settlement> settlements);

    /// Adds to the run's totals and to the cache's.
    void count(const cache::Savings& savings);

    [[nodiscard]] cache::Savings totals() const;

private:
    cache::ParagraphCache& cache_;
    Ledger& ledger_;
    mutable std::mutex mutex_;
    cache::Savings totals_;
};

/// Of sending some paragraphs.
struct Cost {
    std::int64_t characters = 0;
    std::int64_t requests = 0;
};

Cost cost_of(const std::deque<TicketPtr>& tickets, const services::Limits& limits);

/// What is saved when only `missing`, out of `wanted`, have to be sent.
cache::Savings savings_of(const std::deque<TicketPtr>& wanted, const std::deque<TicketPtr>& missing,
                          const services::Limits& limits);

}  // namespace pdftx::translate
