#include "cli/time_limit.hpp"

#include "net/clock.hpp"
#include "pdftx/error.hpp"

namespace pdftx::cli {
namespace {

constexpr std::chrono::seconds grace_for_replies{30};

}  // namespace

TimeLimit::TimeLimit(std::optional<std::chrono::milliseconds> duration, const std::stop_token& interruption)
    : on_interruption_(interruption, [this] {
          wind_down_.request_stop();
          stop_.request_stop();
      }) {
    if (!duration) {
        return;
    }
    if (duration->count() <= 0) {
        wind_down_.request_stop();
    }
    timer_ = std::jthread([this, limit = *duration](const std::stop_token& run_ended) {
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

}  // namespace pdftx::cli
