// When the next request may start: after any pause, within the limit that headers state, and at the pace that is given
// or learnt. Pure: it is told the time, and it never waits.
#pragma once

#include <algorithm>
#include <optional>

#include "net/verdict.hpp"

namespace pdftx::net {

/// A limiter is in the same state each time it relents. So the requests accepted from one recovery to the next, over
/// the time between them, give its rate, whether it counts by the second or by the minute.
class Pacer {
public:
    /// A known rate is never exceeded.
    explicit Pacer(std::optional<double> known_rate = {}) : known_rate_(known_rate) {}

    [[nodiscard]] Time next_start() const;

    /// The end of a pause, or the reset of a stated limit that is used up.
    [[nodiscard]] Time paused_until() const {
        return std::max(pause_end_, window_.left > 0 ? Time::min() : window_.reset);
    }
    void pause_until(Time end) { pause_end_ = std::max(pause_end_, end); }

    /// Requests a second; nothing until a pace is needed.
    [[nodiscard]] std::optional<double> rate() const;

    void started(Time now);
    void accepted(Time started_at);

    /// Returns how long to pause if the service did not say. Requests that were already on their way at the last
    /// refusal teach nothing, and add no pause.
    Duration refused(Time started_at, Time now);

    /// For every request, however it ended. Those still `in_flight` may not have been counted in `allowance`.
    void ended(const std::optional<Allowance>& allowance, Time started_at, Time now, int in_flight);

private:
    /// What the headers say of the limit.
    struct Window {
        Time reset = Time::min();
        std::int64_t left = 0;
        std::optional<std::int64_t> stated;  ///< The lowest count heard for this window; nothing while we only guess.
        Time heard_at;
        std::int64_t capacity = 0;  ///< The most that a window has been seen to hold.
        Duration length{};          ///< The time that the latest window had left when first heard of.
    };

    void recover(Time at);
    void speed_up();

    Time pause_end_ = Time::min();
    Window window_;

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
