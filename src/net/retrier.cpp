#include "net/retrier.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "base/error.hpp"
#include "base/log.hpp"

namespace pdftx::net {
namespace {

using Blame = OutageWatch::Blame;

/// Long enough for a service that is starting up; past it, the address is probably wrong.
constexpr Duration patience_with_silence = std::chrono::minutes(1);

constexpr const char* check_the_address = "; check --endpoint and that the service is running";

double random_jitter() {
    thread_local std::minstd_rand generator(std::random_device{}());
    return std::uniform_real_distribution<double>()(generator);
}

std::string counted(std::int64_t count, const char* unit) {
    return fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s");
}

std::string in_words(Duration duration) {
    using namespace std::chrono;
    return duration < 2min ? counted(round<seconds>(duration).count(), "second")
                           : counted(round<minutes>(duration).count(), "minute");
}

[[noreturn]] void throw_error_for(const Verdict& ending) {
    if (ending.action == Action::stop_quota) {
        throw QuotaError(ending.reason);
    }
    throw RunError(ending.reason);
}

}  // namespace

Duration backoff(const RetryPolicy& policy, int retry, double jitter) {
    using Seconds = std::chrono::duration<double>;
    const Seconds full = std::min<Seconds>(policy.first_delay * std::exp2(retry), policy.longest_delay);
    return std::chrono::duration_cast<Duration>(full * (1 + jitter) / 2);
}

Verdict Retrier::run(const std::function<Verdict()>& attempt, const std::stop_token& stop) {
    OutageWatch::Record record;
    int used = 0;
    int delays = 0;
    for (int attempts = 1;; ++attempts) {
        OutageWatch::Turn turn = watch_.await_turn(stop);
        Permit permit = await_permit(stop);
        const Time start = gate_.clock().now();
        Verdict verdict = attempt();
        count(verdict, attempts > 1, gate_.clock().now() - start);
        // Before the permit goes back, so that no waiting request is sent with it.
        end_run_if_told_to(verdict);
        permit.settle(verdict);
        const Blame blame = tell_watch(record, verdict);
        end_run_if_hopeless(verdict);
        turn.reset();

        if (verdict.action != Action::retry && verdict.action != Action::throttle) {
            return verdict;
        }
        if (verdict.action == Action::retry && blame == Blame::request &&
            used++ >= std::min(verdict.fail_after.value_or(policy_.retries), policy_.retries)) {
            return give_up(std::move(verdict), attempts);
        }
        log_debug("trying again: {}", verdict.reason);
        // After a throttle the gate does the waiting, and in an outage the watch.
        if (verdict.action == Action::retry && blame != Blame::outage) {
            gate_.clock().sleep_for(delay_after(verdict, delays++), stop);
        }
    }
}

TrafficStatus Retrier::status() const {
    const std::scoped_lock lock(mutex_);
    TrafficStatus status = traffic_;
    status.gate = gate_.status();
    status.outage = watch_.outage();
    return status;
}

Permit Retrier::await_permit(const std::stop_token& stop) {
    throw_if_ended();
    std::optional<Permit> permit = gate_.acquire(stop, Time::max(), policy_.give_up_after);
    throw_if_ended();
    if (!permit) {
        end_run(Action::stop_quota,
                "the service's rate limit is used up for the next " + in_words(gate_.status().pause_left));
    }
    return std::move(*permit);
}

void Retrier::end_run_if_told_to(const Verdict& verdict) {
    if (verdict.action == Action::stop || verdict.action == Action::stop_quota) {
        end_run(verdict.action, verdict.reason);
    }
    if (verdict.wait && *verdict.wait > policy_.give_up_after) {
        end_run(Action::stop_quota, verdict.reason + "; it asks for a wait of " + in_words(*verdict.wait));
    }
}

Blame Retrier::tell_watch(OutageWatch::Record& record, const Verdict& verdict) {
    if (verdict.action != Action::retry) {
        watch_.clear();
    } else if (!verdict.fail_after) {
        return watch_.failed(record, verdict, [&](int probes, Duration trouble) {
            // The last probe falls at the end of our patience, not a whole back-off later.
            return std::min(delay_after(verdict, probes), patience() - trouble);
        });
    }
    return Blame::request;
}

void Retrier::count(const Verdict& verdict, bool is_retry, Duration latency) {
    const std::scoped_lock lock(mutex_);
    ++traffic_.attempts;
    traffic_.retries += is_retry ? 1 : 0;
    ever_answered_ = ever_answered_ || verdict.contact == Contact::answered;
    if (verdict.action == Action::throttle) {
        ++traffic_.throttled;
        throttled_since_ = throttled_since_.value_or(gate_.clock().now());
    } else if (verdict.action != Action::retry) {
        throttled_since_.reset();
    }
    if (verdict.action == Action::accept) {
        ++traffic_.accepted;
        traffic_.total_latency += latency;
        traffic_.longest_latency = std::max(traffic_.longest_latency, latency);
    }
}

Duration Retrier::patience() const {
    return ever_answered_ ? policy_.give_up_after : std::min(policy_.give_up_after, patience_with_silence);
}

Duration Retrier::delay_after(const Verdict& verdict, int earlier_delays) const {
    return std::max(backoff(policy_, earlier_delays, random_jitter()), verdict.wait.value_or(Duration::zero()));
}

void Retrier::end_run_if_hopeless(const Verdict& verdict) {
    std::unique_lock lock(mutex_);
    const Time now = gate_.clock().now();
    const Duration throttled = now - throttled_since_.value_or(now);
    lock.unlock();

    if (verdict.action == Action::throttle && throttled > policy_.give_up_after) {
        end_run(Action::stop_quota, verdict.reason + "; every request has been refused for " + in_words(throttled));
    }
    const Duration trouble = watch_.trouble();
    if (verdict.action != Action::retry || trouble < patience()) {
        return;
    }
    if (!ever_answered_) {
        end_run(Action::stop, verdict.reason + " (no answer in " + in_words(trouble) + ")" + check_the_address);
    }
    if (watch_.outage()) {
        end_run(Action::stop, verdict.reason + "; the service has been down for " + in_words(trouble) +
                                  ", and --give-up-after allows no more");
    }
}

Verdict Retrier::give_up(Verdict last, int attempts) {
    if (last.fail_after) {
        last.action = Action::fail;
        return last;
    }
    last.action = Action::fail_whole;
    last.reason += " (gave up after " + counted(attempts, "attempt") + ")";
    if (!ever_answered_) {
        end_run(Action::stop, last.reason + check_the_address);
    }
    return last;
}

void Retrier::end_run(Action action, const std::string& reason) {
    std::unique_lock lock(mutex_);
    const Verdict ending = ending_.value_or(Verdict{action, reason});
    ending_ = ending;
    lock.unlock();
    watch_.clear();
    throw_error_for(ending);
}

void Retrier::throw_if_ended() const {
    const std::scoped_lock lock(mutex_);
    if (ending_) {
        throw_error_for(*ending_);
    }
}

}  // namespace pdftx::net
