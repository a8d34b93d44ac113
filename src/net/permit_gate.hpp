// A resizable counting semaphore that bounds the requests in flight, over all files. Its ceiling is the user's; the
// level below it is the service's: a refused permit is withheld, and successes bring withheld permits back.
#pragma once

#include <optional>

#include "net/pacer.hpp"
#include "net/permit_pool.hpp"
#include "net/rate_window.hpp"
#include "net/shared_pause.hpp"
#include "net/traffic.hpp"

namespace pdftx::net {

class PermitGate;

/// The right to have one request in flight. If dropped without a verdict it goes back, and the gate learns nothing.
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
    SharedPause* shared_pause = nullptr;        ///< Optional. It must outlive the gate.
};

/// Thread-safe. It must outlive its permits.
class PermitGate {
public:
    explicit PermitGate(const GateSettings& settings, Clock& clock = real_clock());
    explicit PermitGate(int ceiling, Clock& clock = real_clock()) : PermitGate(GateSettings{ceiling}, clock) {}

    /// Gives nothing once the deadline has passed, or rather than sit out more than `longest_pause`. Throws Stopped.
    std::optional<Permit> acquire(const std::stop_token& stop, Time deadline = Time::max(),
                                  Duration longest_pause = Duration::max());

    [[nodiscard]] GateStatus status() const;
    [[nodiscard]] int ceiling() const { return ceiling_; }
    [[nodiscard]] Clock& clock() const { return clock_; }

private:
    friend class Permit;
    void give_back(Time started);
    void settle(Time started, const Verdict& verdict);
    Duration learn_from(Time started, const Verdict& verdict, Time now);
    bool wait_for_turn(std::unique_lock<std::mutex>& lock, const std::stop_token& stop, Time deadline,
                       Duration longest_pause);
    void hear_shared_pause(std::unique_lock<std::mutex>& lock);
    [[nodiscard]] Duration pause_left(Time now) const;

    const int ceiling_;
    SharedPause* const shared_pause_;
    Clock& clock_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t changes_ = 0;
    PermitPool pool_;
    Pacer pacer_;
    RateWindow window_;
    double overload_share_ = 0;  ///< Of the latest replies.
    Time paused_until_ = Time::min();
    Time shared_pause_heard_ = Time::min();
    int waiting_ = 0;
    Duration total_wait_{};
};

}  // namespace pdftx::net
