// What the gate and the retry loop show of themselves: for the progress line, the summary and metrics.
#pragma once

#include <cstdint>
#include <optional>

#include "net/clock.hpp"

namespace pdftx::net {

/// in_use + free + withheld is always the ceiling.
struct GateStatus {
    int in_use = 0;
    int free = 0;
    int withheld = 0;
    int waiting = 0;                            ///< The queue: requests that wait for a permit.
    Duration total_wait{};                      ///< Time spent in that queue, summed over requests.
    Duration pause_left{};                      ///< No request starts for this long.
    std::optional<double> requests_per_second;  ///< The pace being kept, given or learnt.
};

struct TrafficStatus {
    GateStatus gate;
    std::uint64_t attempts = 0;      ///< Requests tried, retries included.
    std::uint64_t accepted = 0;      ///< Of those, the ones that the service took,
    std::uint64_t throttled = 0;     ///< and the ones that it refused as too many.
    std::uint64_t retries = 0;       ///< Attempts after a request's first.
    Duration total_latency{};        ///< Summed over the accepted requests.
    Duration longest_latency{};      ///< Among the accepted requests.
    std::optional<Duration> outage;  ///< How long the service has been down, while it is.

    [[nodiscard]] Duration mean_latency() const {
        return accepted > 0 ? total_latency / static_cast<Duration::rep>(accepted) : Duration::zero();
    }
};

}  // namespace pdftx::net
