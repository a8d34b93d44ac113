#include "net/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace pdftx::net {
namespace {

using Seconds = std::chrono::duration<double>;

/// The pause doubles with each signal. It starts short, since many limits relent within a second.
constexpr Seconds first_pause{0.1};
constexpr Seconds longest_pause{15};

/// Refusals that last longer are an outage or a quota, and say nothing of the rate.
constexpr Seconds longest_window{120};
constexpr double least_rate = 1.0 / 60;

/// The pace restarts this far below the measured rate.
constexpr double margin = 0.97;

/// Refusals that end within this many intervals leave at least this share of the pace.
constexpr double brief = 3;
constexpr double gentlest_cut = 0.85;

/// The first measure may rest on a handful of requests, so each success raises it by this share.
constexpr double first_guess_step = 0.08;

/// Later the nth success adds n times this share: the pace lingers near the limit, yet soon finds one that was raised.
constexpr double step = 0.0004;

/// A request that starts within this many intervals of the last was waiting for the pace.
constexpr double promptly = 1.5;

Duration ticks(Seconds seconds) {
    return std::chrono::ceil<Duration>(seconds);
}

}  // namespace

std::optional<double> Pacer::rate() const {
    if (known_rate_ && learnt_rate_) {
        return std::min(*known_rate_, *learnt_rate_);
    }
    return known_rate_ ? known_rate_ : learnt_rate_;
}

Time Pacer::next_start() const {
    const std::optional<double> pace = rate();
    if (!last_start_ || (!pace && signals_ == 0)) {
        return paused_until();
    }
    // With no pace yet, a pause must not end in a burst: one request tells whether the service has relented.
    return std::max(paused_until(), *last_start_ + ticks(pace ? Seconds(1 / *pace) : first_pause));
}

void Pacer::started(Time now) {
    is_holding_back_ = learnt_rate_ && last_start_ && now - *last_start_ <= Seconds(promptly / *learnt_rate_);
    last_start_ = now;
    cycle_start_ = cycle_start_.value_or(now);
    if (window_.stated && now >= window_.reset) {
        // Until a reply tells of the new window, take it to be like the last.
        window_.stated.reset();
        window_.left = window_.capacity;
        window_.reset = now + window_.length;
    }
    --window_.left;
}

void Pacer::accepted(Time started_at) {
    if (signals_ > 0 && started_at > first_signal_) {
        recover(started_at);
    }
    ++accepted_in_cycle_;
    if (signals_ == 0 && is_holding_back_) {
        speed_up();
    }
}

Duration Pacer::refused(Time started_at, Time now) {
    if (started_at <= last_signal_) {
        return Duration::zero();
    }
    if (signals_ == 0) {
        first_signal_ = now;
    }
    last_signal_ = now;
    const Seconds first = std::min(first_pause, Seconds(1 / rate().value_or(1)));
    return ticks(std::min(first * std::exp2(signals_++), longest_pause));
}

void Pacer::ended(const std::optional<Allowance>& allowance, Time started_at, Time now, int in_flight) {
    if (allowance && allowance->reset_in > Duration::zero()) {
        window_.capacity = std::max(window_.capacity, allowance->remaining + 1);
        const bool is_new_window = !window_.stated || now >= window_.reset;
        if (is_new_window) {
            window_.length = now - started_at + allowance->reset_in;
        }
        // Replies overtake each other. A higher count is believed only of a request sent after the lower was heard.
        if (is_new_window || allowance->remaining <= window_.stated || started_at >= window_.heard_at) {
            window_.stated = allowance->remaining;
            window_.heard_at = now;
            window_.reset = now + allowance->reset_in;
        }
    }
    if (window_.stated) {
        window_.left = *window_.stated - in_flight;
    }
}

void Pacer::recover(Time at) {
    if (accepted_in_cycle_ > 0 && at - first_signal_ <= longest_window) {
        double measured = margin * accepted_in_cycle_ / Seconds(at - cycle_start_.value_or(at)).count();
        if (const std::optional<double> pace = rate()) {
            const bool was_brief = signals_ == 1 || at - first_signal_ <= Seconds(brief / *pace);
            measured = std::clamp(measured, was_brief ? gentlest_cut * *pace : 0, margin * *pace);
        }
        is_first_guess_ = !rate();
        learnt_rate_ = std::max(measured, least_rate);
    }
    cycle_start_ = at;
    accepted_in_cycle_ = steps_up_ = signals_ = 0;
}

void Pacer::speed_up() {
    if (learnt_rate_) {
        // At a slow pace successes are few, so each counts for more.
        const double weight = std::sqrt(std::max(1.0, 1 / *learnt_rate_));
        *learnt_rate_ *= 1 + weight * (is_first_guess_ ? first_guess_step : step * ++steps_up_);
    }
}

}  // namespace pdftx::net
