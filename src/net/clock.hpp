// All waiting goes through a Clock, so that tests of scheduling take no time.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>

namespace pdftx::net {

using Duration = std::chrono::steady_clock::duration;
using Time = std::chrono::steady_clock::time_point;

class Clock {
public:
    virtual ~Clock() = default;

    [[nodiscard]] virtual Time now() const = 0;

    /// Blocks until `ready` holds, the deadline passes or a stop is requested. Time::max() is no deadline.
    virtual void wait_until(std::condition_variable_any& changed, std::unique_lock<std::mutex>& lock, Time deadline,
                            const std::stop_token& stop, const std::function<bool()>& ready) = 0;

    /// Throws Stopped.
    void sleep_for(Duration duration, const std::stop_token& stop);
};

/// Real time. It has no state.
Clock& real_clock();

}  // namespace pdftx::net
