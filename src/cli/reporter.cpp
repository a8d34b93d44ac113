#include "cli/reporter.hpp"

#include <utility>

#include "base/atomic_file.hpp"
#include "base/log.hpp"
#include "cli/metrics.hpp"

namespace pdftx::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds status_interval{150};
constexpr std::chrono::seconds metrics_interval{1};

}  // namespace

Reporter::Reporter(Console& console, const config::Settings& settings, std::size_t files)
    : console_(console), settings_(settings), progress_(files, Clock::now()), file_log_(settings.verbose) {}

void Reporter::update(const job::Totals& totals) {
    const Progress::Time now = Clock::now();
    if (!settings_.quiet && now >= status_due_) {
        status_due_ = now + status_interval;
        console_.show_status(progress_.line(totals.counts.requests, now) + describe(totals.traffic));
    }
    if (now >= metrics_due_) {
        metrics_due_ = now + metrics_interval;
        write_metrics(totals, true);
    }
}

void Reporter::file_ended(const FileResult& file) {
    progress_.file_ended(file.status == Status::failed, Clock::now());
    file_log_.add(file);
    if (settings_.json) {
        console_.print(to_json(file));
    }
}

void Reporter::finish(const job::Totals& totals) {
    console_.show_status({});
    file_log_.sum_up();
    write_metrics(totals, false);
    const std::string text = to_text(totals, settings_.dry_run);
    console_.log(text);
    if (settings_.json) {
        console_.print(to_json(totals, settings_.dry_run));
    } else if ((!settings_.quiet && totals.planned > 0) || settings_.dry_run || totals.not_done() > 0) {
        console_.print(text);
    }
}

/// Figures that cannot be written are no reason to stop translating.
void Reporter::write_metrics(const job::Totals& totals, bool is_running) {
    // A dry run must not replace the figures of the last real one.
    if (settings_.metrics_file.empty() || settings_.dry_run) {
        return;
    }
    try {
        const std::filesystem::path path =
            std::filesystem::weakly_canonical(std::filesystem::absolute(settings_.metrics_file));
        if (std::filesystem::is_other(path)) {
            throw std::runtime_error(path.string() + " is a device or a pipe");
        }
        std::filesystem::create_directories(path.parent_path());
        AtomicFile file(path);
        file.append(to_metrics(totals, is_running, std::chrono::system_clock::now()));
        file.commit();
    } catch (const std::runtime_error& error) {
        if (!std::exchange(warned_of_metrics_, true)) {
            log_warning("the metrics were not written: {}", error.what());
        }
    }
}

}  // namespace pdftx::cli
