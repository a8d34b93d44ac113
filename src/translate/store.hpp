// The paragraph cache in terms of tickets, and the count of what it saves.
#pragma once

#include <deque>

#include "services/service.hpp"
#include "translate/in_flight.hpp"

namespace pdftx::translate {

/// Thread-safe. Members throw RunError.
class Store {
public:
    explicit Store(cache::ParagraphCache& cache) : cache_(cache) {}

    /// What a cache holds for some tickets, and the tickets that are left.
    struct LookUp {
        std::vector<Settlement> hits;
        std::deque<TicketPtr> misses;
    };

    LookUp look_up(const std::deque<TicketPtr>& tickets);

    /// Stores those that are translations.
    void keep(std::span<const Settlement> settlements);

    /// Adds to the run's totals and to the cache's.
    void count(const cache::Savings& savings);

    [[nodiscard]] cache::Savings totals() const;

private:
    cache::ParagraphCache& cache_;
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
