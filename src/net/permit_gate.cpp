#include "net/permit_gate.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"

namespace pdftx::net {
namespace {

/// Other processes' pauses are asked for at most this often.
constexpr Duration shared_pause_interval = std::chrono::milliseconds(100);

/// Stray 503s are faults, but some limiters answer 503 too: past this share of the latest replies, they set the pace.
constexpr double telling_overload_share = 0.45;
constexpr double limiter_share = 0.4;
constexpr double latest_replies = 12;

/// Each rise of the level that is refused doubles the wait for the next, up to this many rounds.
constexpr int most_rounds = 16;

/// A new level has proved itself after this many rounds.
constexpr int trial_rounds = 2;

}  // namespace

Permit::Permit(Permit&& other) noexcept : gate_(std::exchange(other.gate_, nullptr)), started_(other.started_) {}

Permit::~Permit() {
    settle({Action::fail});
}

void Permit::settle(const Verdict& verdict) {
    if (PermitGate* gate = std::exchange(gate_, nullptr)) {
        gate->settle(started_, verdict);
    }
}

PermitGate::PermitGate(const GateSettings& settings, Clock& clock)
    : ceiling_(std::max(settings.ceiling, 1)),
      shared_pause_(settings.shared_pause),
      clock_(clock),
      pacer_(settings.requests_per_second) {}

std::optional<Permit> PermitGate::acquire(const std::stop_token& stop, Time deadline, Duration longest_pause) {
    std::unique_lock lock(mutex_);
    const Time arrival = clock_.now();
    ++waiting_;
    const bool is_open = wait_for_turn(lock, stop, deadline, longest_pause);
    --waiting_;
    const Time now = clock_.now();
    total_wait_ += now - arrival;

    if (stop.stop_requested()) {
        throw Stopped();
    }
    if (!is_open) {
        return std::nullopt;
    }
    was_full_ = ++in_use_ == level_ || was_full_;
    pacer_.started(now);
    return Permit(*this, now);
}

bool PermitGate::wait_for_turn(std::unique_lock<std::mutex>& lock, const std::stop_token& stop, Time deadline,
                               Duration longest_pause) {
    while (!stop.stop_requested()) {
        hear_shared_pause(lock);
        const Time now = clock_.now();
        const Time opening = in_use_ < level_ ? pacer_.next_start() : Time::max();
        if (opening <= now) {
            return true;
        }
        // A reply that is still to come may shorten the pause.
        if (now >= deadline || (in_use_ == 0 && pause_left(now) > longest_pause)) {
            break;
        }
        clock_.wait_until(changed_, lock, std::min(opening, deadline), stop,
                          [this, seen = changes_] { return changes_ != seen; });
    }
    return false;
}

void PermitGate::hear_shared_pause(std::unique_lock<std::mutex>& lock) {
    if (shared_pause_ == nullptr || clock_.now() < shared_pause_heard_ + shared_pause_interval) {
        return;
    }
    lock.unlock();
    const Duration remaining = shared_pause_->remaining();
    lock.lock();
    shared_pause_heard_ = clock_.now();
    pacer_.pause_until(shared_pause_heard_ + remaining);
}

GateStatus PermitGate::status() const {
    const std::scoped_lock lock(mutex_);
    return {.in_use = in_use_,
            .free = level_ - in_use_,
            .withheld = ceiling_ - level_,
            .waiting = waiting_,
            .total_wait = total_wait_,
            .pause_left = pause_left(clock_.now()),
            .requests_per_second = pacer_.rate()};
}

void PermitGate::settle(Time started, const Verdict& verdict) {
    std::unique_lock lock(mutex_);
    const Time now = clock_.now();
    Duration pause = learn_from(started, verdict, now);
    pacer_.pause_until(now + pause);
    pacer_.ended(verdict.allowance, started, now, --in_use_);
    ++changes_;
    changed_.notify_all();
    lock.unlock();

    if (verdict.allowance && verdict.allowance->remaining == 0) {
        pause = std::max(pause, verdict.allowance->reset_in);
    }
    if (shared_pause_ != nullptr) {
        shared_pause_->announce(pause);
    }
}

/// Returns the pause that the verdict calls for.
Duration PermitGate::learn_from(Time started, const Verdict& verdict, Time now) {
    const bool is_overload = verdict.action == Action::retry && verdict.overloaded;
    overload_share_ += ((is_overload ? 1 : 0) - overload_share_) / latest_replies;
    // An outage refuses everything. A limiter lets some through, and once seen it explains the rarer 503s too.
    has_seen_limiter_ = has_seen_limiter_ || (is_overload && last_was_accepted_ && overload_share_ >= limiter_share);
    last_was_accepted_ = verdict.action == Action::accept;
    if (verdict.action == Action::accept) {
        count_success();
        pacer_.accepted(started);
    }
    if (verdict.action != Action::throttle && !is_overload) {
        return Duration::zero();
    }
    // A permit that came back only lately explains the refusal.
    const bool was_one_too_many = on_trial_ && was_full_ && in_use_ > 1 && in_use_ == level_;
    withhold_permit();
    const Duration asked = verdict.wait.value_or(Duration::zero());
    // Where the headers account for the refusal, there is nothing to guess.
    if (verdict.allowance && verdict.allowance->remaining == 0 && verdict.allowance->reset_in > Duration::zero()) {
        return asked;
    }
    if (was_one_too_many || (is_overload && !has_seen_limiter_ && overload_share_ < telling_overload_share)) {
        return asked;
    }
    const Duration guessed = pacer_.refused(started, now);
    return asked > Duration::zero() || is_overload ? asked : guessed;
}

void PermitGate::count_success() {
    successes_ = std::min(successes_ + 1, most_rounds * level_);
    if (on_trial_ && successes_ >= trial_rounds * level_) {
        on_trial_ = false;
        rounds_ = 1;
    }
    if (level_ < ceiling_ && !on_trial_ && successes_ >= rounds_ * level_) {
        ++level_;
        successes_ = 0;
        on_trial_ = true;
        was_full_ = false;
    }
}

void PermitGate::withhold_permit() {
    level_ = std::max(level_ - 1, 1);
    if (on_trial_ && was_full_) {
        rounds_ = std::min(2 * rounds_, most_rounds);
    }
    successes_ = 0;
    on_trial_ = was_full_ = false;
}

}  // namespace pdftx::net
