// A resizable counting semaphore that bounds the requests in flight, over all files. Its ceiling is the user's; the
// level below it is the service's: a refused permit is withheld, and successes bring withheld permits back.
#pragma once

#include <optional>

#include "pdftx/net/clock.hpp"
#include "pdftx/net/shared_pause.hpp"
#include "pdftx/net/traffic.hpp"

namespace pdftx::net {

class PermitGate;

/// The right to have one request in flight. If dropped without a verdict it goes back, and the gate learns nothing.
class Permit {
public:
    Permit(Permit&& other) noexcept;
    Permit& operator=(Permit&&) = delete;
    ~Permit();

    /// The service took the request. Ends the permit.
    void accepted();

    /// The service is overloaded; no permit is handed out for `pause`. Ends the permit.
    void refused(Duration pause);

private:
    friend class PermitGate;
    explicit Permit(PermitGate& gate) : gate_(&gate) {}

    PermitGate* gate_;
};

struct GateSettings {
    int ceiling = 1;                            ///< The most requests in flight.
    std::optional<double> requests_per_second;  ///< A known rate, never exceeded.
    SharedPause* shared_pause = nullptr;        ///< Optional. It must outlive the gate.
};

/// Thread-safe. It must outlive its permits.
class PermitGate {
public:
    explicit PermitGate(int ceiling, Clock& clock = real_clock());
    explicit PermitGate(const GateSettings& settings, Clock& clock = real_clock())
        : PermitGate(settings.ceiling, clock) {}

    /// Gives nothing once the deadline has passed. Throws Stopped.
    std::optional<Permit> acquire(const std::stop_token& stop, Time deadline = Time::max());

    [[nodiscard]] GateStatus status() const;
    [[nodiscard]] int ceiling() const { return ceiling_; }
    [[nodiscard]] Clock& clock() const { return clock_; }

private:
    friend class Permit;
    void give_back(bool accepted);
    void withhold(Duration pause);

    const int ceiling_;
    Clock& clock_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    GateStatus status_;
    int successes_ = 0;  ///< Since the level last changed.
    Time paused_until_;
};

}  // namespace pdftx::net
