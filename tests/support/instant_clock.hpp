#pragma once

#include <atomic>

#include "net/clock.hpp"

namespace pdftx::test {

/// Jumps to every deadline instead of waiting for it.
class InstantClock final : public net::Clock {
public:
    [[nodiscard]] net::Time now() const override { return now_; }
    [[nodiscard]] net::Duration elapsed() const { return now().time_since_epoch(); }

    void wait_until(std::condition_variable_any& changed, std::unique_lock<std::mutex>& lock, net::Time deadline,
                    const std::stop_token& stop, const std::function<bool()>& ready) override {
        if (deadline == net::Time::max()) {
            changed.wait(lock, stop, ready);
            return;
        }
        net::Time seen = now_;
        while (!ready() && seen < deadline && !now_.compare_exchange_weak(seen, deadline)) {
        }
    }

private:
    std::atomic<net::Time> now_;
};

}  // namespace pdftx::test
