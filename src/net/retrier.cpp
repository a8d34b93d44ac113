#include "pdftx/net/retrier.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

#include <spdlog/spdlog.h>

#include "pdftx/base/error.hpp"

namespace pdftx::net {
namespace {

double random_jitter() {
    thread_local std::minstd_rand generator(std::random_device{}());
    return std::uniform_real_distribution<double>()(generator);
}

void throw_if_run_ends(const Verdict& verdict, const RetryPolicy& policy) {
    if (verdict.action == Action::stop) {
        throw RunError(verdict.reason);
    }
    if (verdict.action == Action::stop_quota) {
        throw QuotaError(verdict.reason);
    }
    if (verdict.wait > policy.give_up_after) {
        throw QuotaError(fmt::format("{}; it asks for a wait of {} minutes", verdict.reason,
                                     std::chrono::ceil<std::chrono::minutes>(*verdict.wait).count()));
    }
}

}  // namespace

Duration backoff(const RetryPolicy& policy, int retry, double jitter) {
    using Seconds = std::chrono::duration<double>;
    const Seconds full = std::min<Seconds>(policy.first_delay * std::exp2(retry), policy.longest_delay);
    return std::chrono::duration_cast<Duration>(full * (1 + jitter) / 2);
}

Verdict Retrier::run(const std::function<Verdict()>& attempt, const std::stop_token& stop) {
    int used = 0;
    std::uint64_t successes_seen = successes_;
    for (int attempts = 1;; ++attempts) {
        const Duration delay = backoff(policy_, used, random_jitter());
        Verdict verdict = try_once(attempt, delay, stop);
        if (verdict.action != Action::retry && verdict.action != Action::throttle) {
            return verdict;
        }
        if (verdict.fail_after && used >= std::min(*verdict.fail_after, policy_.retries)) {
            verdict.action = Action::fail;
            return verdict;
        }
        const std::uint64_t successes_before = std::exchange(successes_seen, successes_.load());
        const bool is_free = verdict.action == Action::throttle && successes_seen != successes_before;
        if (!is_free && used++ >= policy_.retries) {
            return give_up(std::move(verdict), attempts);
        }
        spdlog::debug("trying again: {}", verdict.reason);
        ++retries_;
        // After a throttle, the gate does the waiting.
        if (verdict.action == Action::retry) {
            gate_.clock().sleep_for(std::max(delay, verdict.wait.value_or(delay)), stop);
        }
    }
}

Verdict Retrier::try_once(const std::function<Verdict()>& attempt, Duration delay, const std::stop_token& stop) {
    Permit permit = *gate_.acquire(stop);
    Verdict verdict = attempt();
    if (verdict.contact == Contact::answered) {
        ever_answered_ = true;
    }
    throw_if_run_ends(verdict, policy_);
    const Duration asked = verdict.wait.value_or(Duration::zero());
    if (verdict.action == Action::accept) {
        ++successes_;
        permit.accepted();
    } else if (verdict.action == Action::throttle) {
        permit.refused(asked > Duration::zero() ? asked : delay);
    } else if (verdict.overloaded) {
        permit.refused(asked);
    }
    return verdict;
}

Verdict Retrier::give_up(Verdict last, int attempts) const {
    last.action = Action::fail_whole;
    last.reason += fmt::format(" (gave up after {} attempt{})", attempts, attempts == 1 ? "" : "s");
    if (!ever_answered_) {
        throw RunError(last.reason + "; check --endpoint and that the service is running");
    }
    return last;
}

}  // namespace pdftx::net
