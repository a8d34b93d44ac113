// The one retry loop. A service says what a reply calls for; waiting, counting and giving up happen here.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "pdftx/net/permit_gate.hpp"
#include "pdftx/net/verdict.hpp"

namespace pdftx::net {

struct RetryPolicy {
    int retries = 8;  ///< Per request. Being throttled while other requests succeed does not count.
    Duration first_delay = std::chrono::milliseconds(500);
    Duration longest_delay = std::chrono::seconds(30);
    Duration give_up_after = std::chrono::minutes(30);  ///< A service that asks for a longer wait ends the run.
};

/// The wait before retry number `retry` (from 0): doubling, capped, and scaled into its upper half by `jitter` (0 to
/// 1).
Duration backoff(const RetryPolicy& policy, int retry, double jitter);

/// Thread-safe; one for each service in a run.
class Retrier {
public:
    explicit Retrier(PermitGate& gate, RetryPolicy policy = {}) : gate_(gate), policy_(policy) {}

    /// Calls `attempt`, each time under a permit, until trying again is of no use. Returns `accept`, `split`, `fail` or
    /// `fail_whole`. Throws RunError or QuotaError when the run should end, and Stopped.
    Verdict run(const std::function<Verdict()>& attempt, const std::stop_token& stop);

    [[nodiscard]] TrafficStatus status() const {
        return {.gate = gate_.status(), .accepted = successes_, .retries = retries_};
    }
    [[nodiscard]] std::uint64_t retries() const { return retries_; }
    [[nodiscard]] const PermitGate& gate() const { return gate_; }

private:
    Verdict try_once(const std::function<Verdict()>& attempt, Duration delay, const std::stop_token& stop);
    [[nodiscard]] Verdict give_up(Verdict last, int attempts) const;

    PermitGate& gate_;
    RetryPolicy policy_;
    std::atomic<std::uint64_t> retries_ = 0;
    std::atomic<std::uint64_t> successes_ = 0;
    std::atomic<bool> ever_answered_ = false;
};

}  // namespace pdftx::net
