#include "reporter.hpp"

#include <condition_variable>

#include <spdlog/spdlog.h>

namespace pdftx::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds status_interval{200};

void log(const batch::Task& task, const batch::Outcome& outcome) {
    const std::string& path = task.source.path.native();
    switch (outcome.status) {
        case batch::Status::translated:
            spdlog::debug("{}: translated", path);
            break;
        case batch::Status::cached:
            spdlog::debug("{}: cached", path);
            break;
        case batch::Status::skipped:
            spdlog::info("{}: skipped: {}", path, outcome.reason);
            break;
        case batch::Status::failed:
            spdlog::error("{}: {}", path, outcome.reason);
            break;
        case batch::Status::unfinished:
            spdlog::debug("{}: unfinished", path);
            break;
    }
    // The notices of a cached file were news on the night that it was translated.
    const auto level = outcome.status == batch::Status::cached ? spdlog::level::debug : spdlog::level::info;
    for (const std::string& notice : outcome.notices) {
        spdlog::log(level, "{}: {}", path, notice);
    }
}

}  // namespace

Reporter::Reporter(Console& console, const Settings& settings, std::function<translate::Counts()> counts,
                   std::size_t files, std::filesystem::path output_dir)
    : console_(console),
      settings_(settings),
      counts_(std::move(counts)),
      progress_(files, start_),
      summary_{.output_dir = std::move(output_dir)} {
    if (!settings.quiet) {
        ticker_ = std::jthread([this](const std::stop_token& stop) { keep_status_fresh(stop); });
    }
}

void Reporter::file_ended(const batch::Task& task, const batch::Outcome& outcome) {
    summary_.add(outcome);
    progress_.file_ended(outcome.status == batch::Status::failed, Clock::now());
    log(task, outcome);
    if (settings_.json) {
        console_.print(to_json(task, outcome, summary_.output_dir));
    }
}

const Summary& Reporter::finish(const std::filesystem::path& failed_list) {
    ticker_ = {};
    summary_.failed_list = failed_list;
    summary_.counts = counts_();
    summary_.elapsed = Clock::now() - start_;
    if (settings_.json) {
        console_.print(to_json(summary_));
    } else if (!settings_.quiet || summary_.not_done() > 0) {
        console_.print(to_text(summary_));
    }
    return summary_;
}

void Reporter::keep_status_fresh(const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any woken_by_stop;
    std::unique_lock lock(mutex);
    while (!stop.stop_requested()) {
        console_.show_status(progress_.line(counts_().requests, Clock::now()));
        woken_by_stop.wait_for(lock, stop, status_interval, [] { return false; });
    }
    console_.show_status({});
}

}  // namespace pdftx::cli
