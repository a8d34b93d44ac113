#include "pdftx/net/permit_gate.hpp"

#include <algorithm>
#include <utility>

#include "pdftx/base/error.hpp"

namespace pdftx::net {
namespace {

/// A withheld permit returns once every working permit has had this many successes.
constexpr int rounds_to_grow = 2;

}  // namespace

Permit::Permit(Permit&& other) noexcept : gate_(std::exchange(other.gate_, nullptr)) {}

Permit::~Permit() {
    if (gate_ != nullptr) {
        gate_->give_back(/*accepted=*/false);
    }
}

void Permit::accepted() {
    if (PermitGate* gate = std::exchange(gate_, nullptr)) {
        gate->give_back(/*accepted=*/true);
    }
}

void Permit::refused(Duration pause) {
    if (PermitGate* gate = std::exchange(gate_, nullptr)) {
        gate->withhold(pause);
    }
}

PermitGate::PermitGate(int ceiling, Clock& clock)
    : ceiling_(std::max(ceiling, 1)), clock_(clock), status_{.free = ceiling_} {}

std::optional<Permit> PermitGate::acquire(const std::stop_token& stop, Time deadline) {
    std::unique_lock lock(mutex_);
    const auto is_paused = [this] { return clock_.now() < paused_until_; };
    const auto is_open = [&] { return status_.free > 0 && !is_paused(); };

    ++status_.waiting;
    while (!is_open() && !stop.stop_requested() && clock_.now() < deadline) {
        if (is_paused()) {
            clock_.wait_until(changed_, lock, std::min(deadline, paused_until_), stop, is_open);
        } else {
            clock_.wait_until(changed_, lock, deadline, stop, [this] { return status_.free > 0; });
        }
    }
    --status_.waiting;

    if (stop.stop_requested()) {
        throw Stopped();
    }
    if (!is_open()) {
        return std::nullopt;
    }
    --status_.free;
    ++status_.in_use;
    return Permit(*this);
}

GateStatus PermitGate::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void PermitGate::give_back(bool accepted) {
    const std::scoped_lock lock(mutex_);
    --status_.in_use;
    ++status_.free;
    if (accepted && status_.withheld > 0 && ++successes_ >= rounds_to_grow * (ceiling_ - status_.withheld)) {
        successes_ = 0;
        --status_.withheld;
        ++status_.free;
    }
    changed_.notify_all();
}

void PermitGate::withhold(Duration pause) {
    const std::scoped_lock lock(mutex_);
    --status_.in_use;
    const bool is_last = status_.withheld == ceiling_ - 1;
    ++(is_last ? status_.free : status_.withheld);
    successes_ = 0;
    paused_until_ = std::max(paused_until_, clock_.now() + pause);
    changed_.notify_all();
}

}  // namespace pdftx::net
