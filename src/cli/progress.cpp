#include "cli/progress.hpp"

#include <fmt/core.h>

namespace pdftx::cli {
namespace {

/// The estimate follows this many files, so that it soon forgets the rush of cached ones that opens a resumed run.
constexpr std::size_t files_in_estimate = 30;

}  // namespace

std::string describe(const net::TrafficStatus& traffic) {
    using namespace std::chrono_literals;
    const net::GateStatus& gate = traffic.gate;
    if (traffic.attempts == 0 && gate.in_use == 0 && gate.waiting == 0) {
        return "";
    }
    std::string text = " |";
    if (traffic.outage) {
        text += fmt::format(" service down for {},",
                            format_duration(std::chrono::ceil<std::chrono::seconds>(*traffic.outage)));
    } else if (gate.pause_left >= 1s) {
        text +=
            fmt::format(" paused for {},", format_duration(std::chrono::ceil<std::chrono::seconds>(gate.pause_left)));
    }
    text += fmt::format(" permits {} busy {} free", gate.in_use, gate.free);
    text += gate.withheld > 0 ? fmt::format(" {} withheld", gate.withheld) : "";
    text += gate.waiting > 0 ? fmt::format(", {} queued", gate.waiting) : "";
    text += traffic.retries > 0 ? fmt::format(", {} retried", traffic.retries) : "";
    text += traffic.accepted > 0 ? fmt::format(", {} ms each", traffic.mean_latency() / 1ms) : "";
    return text;
}

void Progress::file_ended(bool failed, Time now) {
    ++ended_;
    failed_ += failed ? 1 : 0;
    recent_.push_back(now);
    if (recent_.size() > files_in_estimate + 1) {
        recent_.pop_front();
    }
}

std::string Progress::line(std::uint64_t requests, Time now) const {
    std::string estimate = "--";
    if (ended_ > 0) {
        const std::chrono::duration<double> each = (now - recent_.front()) / (recent_.size() - 1);
        estimate = format_duration(std::chrono::ceil<std::chrono::seconds>(each * (files_ - ended_)));
    }
    const std::string failures = failed_ > 0 ? fmt::format(", {} failed", failed_) : "";
    return fmt::format("{}/{} files, ETA {}{}, {} requests", ended_, files_, estimate, failures, requests);
}

}  // namespace pdftx::cli
