#include "job/time_limit.hpp"

#include "base/error.hpp"
#include "net/clock.hpp"

namespace pdftx::job {

TimeLimit::TimeLimit(std::optional<std::chrono::steady_clock::time_point> deadline, const std::stop_token& interruption)
    : on_interruption_(interruption, [this] {
          wind_down_.request_stop();
          stop_.request_stop();
      }) {
    if (!deadline) {
        return;
    }
    const auto limit = *deadline - std::chrono::steady_clock::now();
    if (limit.count() <= 0) {
        wind_down_.request_stop();
    }
    timer_ = std::jthread([this, limit](const std::stop_token& run_ended) {
        try {
            net::real_clock().sleep_for(limit, run_ended);
            wind_down_.request_stop();
            net::real_clock().sleep_for(grace_for_replies, run_ended);
            stop_.request_stop();
        } catch (const Stopped&) {
            return;
        }
    });
}

}  // namespace pdftx::job
