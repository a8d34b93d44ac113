// Learns a service's rate limit from its refusals alone. Pure: it is told the time, and it never waits.
#pragma once

#include <optional>

#include "net/clock.hpp"

namespace pdftx::net {

/// A limiter is in the same state each time it relents. So the requests accepted from one recovery to the next, over
/// the time between them, give its rate, whether it counts by the second or by the minute.
class Pacer {
public:
    /// A known rate is never exceeded.
    explicit Pacer(std::optional<double> known_rate = {}) : known_rate_(known_rate) {}

    [[nodiscard]] Time next_start() const;

    /// Requests a second; nothing until a pace is needed.
    [[nodiscard]] std::optional<double> rate() const;

    void started(Time now);
    void accepted(Time started_at);

    /// Returns how long to pause if the service did not say. Requests that were already on their way at the last
    /// refusal bring no news, and no pause.
    Duration refused(Time started_at, Time now);

private:
    void recover(Time at);
    void speed_up();

    std::optional<double> known_rate_;
    std::optional<double> learnt_rate_;
    bool is_first_guess_ = false;
    bool is_holding_back_ = false;  ///< The latest request started as soon as the pace let it.
    std::optional<Time> last_start_;

    std::optional<Time> cycle_start_;  ///< The latest recovery.
    int accepted_in_cycle_ = 0;
    int steps_up_ = 0;

    int signals_ = 0;  ///< Since the latest recovery.
    Time first_signal_;
    Time last_signal_ = Time::min();
};

}  // namespace pdftx::net
