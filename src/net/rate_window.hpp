// Spends what a service's headers say is left of its rate limit, and no more. Pure: it is told the time.
#pragma once

#include <cstdint>
#include <optional>

#include "net/verdict.hpp"

namespace pdftx::net {

class RateWindow {
public:
    /// When the next request may start.
    [[nodiscard]] Time opens_at() const { return left_ > 0 ? Time::min() : reset_; }

    void started(Time now);

    /// The requests still `in_flight` may not have been counted in `allowance`.
    void ended(const std::optional<Allowance>& allowance, Time started_at, Time now, int in_flight);

private:
    Time reset_ = Time::min();
    std::int64_t left_ = 0;
    std::optional<std::int64_t> stated_;  ///< The lowest count heard for this window; nothing while we only guess.
    Time heard_at_;
    std::int64_t capacity_ = 0;  ///< The most that a window has been seen to hold.
    Duration length_{};          ///< The time that the latest window had left when first heard of.
};

}  // namespace pdftx::net
