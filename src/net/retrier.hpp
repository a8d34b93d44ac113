// The one retry loop. A service says what a reply calls for; waiting, counting and giving up happen here.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "net/outage_watch.hpp"
#include "net/permit_gate.hpp"
#include "net/verdict.hpp"

namespace pdftx::net {

struct RetryPolicy {
    int retries = 8;  ///< Per request. Being throttled and waiting out an outage do not count.
    Duration first_delay = std::chrono::milliseconds(500);
    Duration longest_delay = std::chrono::seconds(30);
    Duration give_up_after = std::chrono::minutes(30);  ///< A longer outage, or a longer wait, ends the run.
};

/// The wait before retry number `retry` (from 0): doubling, capped, and scaled into its upper half by `jitter` (0 to
/// 1).
Duration backoff(const RetryPolicy& policy, int retry, double jitter);

/// Thread-safe; one for each service in a run.
class Retrier {
public:
    explicit Retrier(PermitGate& gate, RetryPolicy policy = {}) : gate_(gate), policy_(policy), watch_(gate.clock()) {}

    /// Calls `attempt`, each time under a permit, until trying again is of no use. Returns `accept`, `split`, `fail` or
    /// `fail_whole`. Throws RunError or QuotaError when the run should end, and Stopped.
    Verdict run(const std::function<Verdict()>& attempt, const std::stop_token& stop);

    [[nodiscard]] TrafficStatus status() const;
    [[nodiscard]] const PermitGate& gate() const { return gate_; }

private:
    Permit await_permit(const std::stop_token& stop);
    void end_run_if_told_to(const Verdict& verdict);
    OutageWatch::Blame tell_watch(OutageWatch::Record& record, const Verdict& verdict);
    void count(const Verdict& verdict, bool is_retry, Duration latency);
    [[nodiscard]] Duration patience() const;
    [[nodiscard]] Duration delay_after(const Verdict& verdict, int earlier_delays) const;
    Verdict give_up(Verdict last, int attempts);
    void end_run_if_hopeless(const Verdict& verdict);
    [[noreturn]] void end_run(Action action, const std::string& reason);
    void throw_if_ended() const;

    PermitGate& gate_;
    RetryPolicy policy_;
    OutageWatch watch_;
    mutable std::mutex mutex_;
    TrafficStatus traffic_;
    std::atomic<bool> ever_answered_ = false;
    std::optional<Time> throttled_since_;  ///< With no success since.
    std::optional<Verdict> ending_;        ///< Once set, no request is sent.
};

}  // namespace pdftx::net
