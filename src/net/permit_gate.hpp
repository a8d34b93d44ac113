// A resizable counting semaphore that bounds the requests in flight, over all files. Its ceiling is the user's; the
// level below it is the service's: a refused permit is withheld, and successes bring withheld permits back.
#pragma once

#include <optional>

#include "net/pacer.hpp"
#include "net/shared_pause.hpp"
#include "net/traffic.hpp"

namespace pdftx::net {

class PermitGate;

/// The right to have one request in flight. If dropped without a verdict it just goes back.
class Permit {
public:
    Permit(Permit&& other) noexcept;
    Permit& operator=(Permit&&) = delete;
    ~Permit();

    /// Tells the gate what came of the request, and ends the permit. A throttle or an overload withholds it.
    void settle(const Verdict& verdict);

private:
    friend class PermitGate;
    Permit(PermitGate& gate, Time started) : gate_(&gate), started_(started) {}

    PermitGate* gate_;
    Time started_;
};

struct GateSettings {
    int ceiling = 1;                            ///< The most requests in flight.
    std::optional<double> requests_per_second;  ///< A known rate, never exceeded.
    RedisPause* shared_pause = nullptr;         ///< Optional. It must outlive the gate.
};

/// Thread-safe. It must outlive its permits.
class PermitGate {
public:
    explicit PermitGate(const GateSettings& settings, Clock& clock = real_clock());

    /// Gives nothing once the deadline has passed, or rather than sit out more than `longest_pause`. Throws Stopped.
    std::optional<Permit> acquire(const std::stop_token& stop, Time deadline = Time::max(),
                                  Duration longest_pause = Duration::max());

    [[nodiscard]] GateStatus status() const;
    [[nodiscard]] int ceiling() const { return ceiling_; }
    [[nodiscard]] Clock& clock() const { return clock_; }

private:
    friend class Permit;
    void settle(Time started, const Verdict& verdict);
    Duration learn_from(Time started, const Verdict& verdict, Time now);
    void count_success();
    void withhold_permit();
    bool wait_for_turn(std::unique_lock<std::mutex>& lock, const std::stop_token& stop, Time deadline,
                       Duration longest_pause);
    void hear_shared_pause(std::unique_lock<std::mutex>& lock);
    [[nodiscard]] Duration pause_left(Time now) const { return std::max(pacer_.paused_until(), now) - now; }

    const int ceiling_;
    RedisPause* const shared_pause_;
    Clock& clock_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t changes_ = 0;
    Pacer pacer_;
    double overload_share_ = 0;  ///< Of the latest replies.
    bool last_was_accepted_ = false;
    bool has_seen_limiter_ = false;
    Time shared_pause_heard_ = Time::min();
    int waiting_ = 0;
    Duration total_wait_{};

    int level_ = ceiling_;  ///< The permits in use or free.
    int in_use_ = 0;
    int successes_ = 0;      ///< Since the level last changed.
    int rounds_ = 1;         ///< The level rises after this many successes for each working permit.
    bool on_trial_ = false;  ///< The level has risen, and has yet to prove itself.
    bool was_full_ = false;  ///< Every working permit was in use at some time since the level changed.
};

}  // namespace pdftx::net
