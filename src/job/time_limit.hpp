#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <thread>

namespace pdftx::job {

constexpr std::chrono::seconds grace_for_replies{30};

/// Ends a run in two steps, so that requests which are being paid for can still be answered.
class TimeLimit {
public:
    /// An interruption takes both steps at once.
    TimeLimit(std::optional<std::chrono::steady_clock::time_point> deadline, const std::stop_token& interruption);

    /// Start nothing new.
    [[nodiscard]] std::stop_token wind_down() const { return wind_down_.get_token(); }

    /// Abandon what is in flight too.
    [[nodiscard]] std::stop_token stop() const { return stop_.get_token(); }

private:
    std::stop_source wind_down_;
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> on_interruption_;
    std::jthread timer_;
};

}  // namespace pdftx::job
