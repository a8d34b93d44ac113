#include "cli/reporter.hpp"

#include <utility>

#include "base/atomic_file.hpp"
#include "base/log.hpp"
#include "cli/metrics.hpp"

namespace pdftx::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds status_interval{200};
constexpr std::chrono::seconds metrics_interval{1};

/// A dry run must not replace the figures of the last real one.
bool wants_metrics(const Settings& settings) {
    return !settings.metrics_file.empty() && !settings.dry_run;
}

}  // namespace

Reporter::Watch::Watch(Reporter& reporter, std::function<Figures()> figures) : reporter_(reporter) {
    // Not before now: a run that is turned away must leave the metrics of the one at work alone.
    if (wants_metrics(reporter.settings_) && !reporter.metrics_due_) {
        reporter.metrics_due_ = Clock::now();
    }
    reporter_.live_figures_ = std::move(figures);
}

Reporter::Watch::~Watch() {
    reporter_.summary_.add(reporter_.live_figures_());
    reporter_.live_figures_ = nullptr;
}

Reporter::Reporter(Console& console, const Settings& settings, std::size_t files)
    : console_(console),
      settings_(settings),
      progress_(files, start_),
      file_log_(settings.verbose),
      summary_{.planned = files, .is_dry_run = settings.dry_run} {
    tick();
}

Reporter::~Reporter() {
    console_.show_status({});
}

void Reporter::tick() {
    const Progress::Time now = Clock::now();
    if (!settings_.quiet && now >= status_due_) {
        status_due_ = now + status_interval;
        show_status();
    }
    if (metrics_due_ && now >= *metrics_due_) {
        metrics_due_ = now + metrics_interval;
        write_metrics(true);
    }
}

void Reporter::file_ended(const batch::Task& task, const batch::Outcome& outcome,
                          const std::filesystem::path& output_dir) {
    progress_.file_ended(outcome.status == batch::Status::failed, Clock::now());
    file_log_.add(task.source.path.native(), outcome);
    if (settings_.json) {
        console_.print(to_json(task, outcome, output_dir));
    }
    summary_.add(outcome);
    if (outcome.has_result) {
        summary_.output_dirs.insert(output_dir);
    }
}

void Reporter::files_listed_in(const std::filesystem::path& failed_list) {
    summary_.failed_lists.insert(failed_list);
}

Summary Reporter::so_far() const {
    Summary summary = summary_;
    if (live_figures_) {
        summary.add(live_figures_());
    }
    summary.elapsed = Clock::now() - start_;
    return summary;
}

Summary Reporter::finish() {
    console_.show_status({});
    file_log_.sum_up();
    if (wants_metrics(settings_)) {
        write_metrics(false);
    }

    Summary summary = so_far();
    console_.log(to_text(summary));
    if (settings_.json) {
        console_.print(to_json(summary));
    } else if ((!settings_.quiet && summary.planned > 0) || settings_.dry_run || summary.not_done() > 0) {
        console_.print(to_text(summary));
    }
    return summary;
}

void Reporter::show_status() {
    const Summary summary = so_far();
    console_.show_status(progress_.line(summary.counts.requests, Clock::now()) + describe(summary.traffic));
}

/// Figures that cannot be written are no reason to stop translating.
void Reporter::write_metrics(bool is_running) {
    try {
        const std::filesystem::path path =
            std::filesystem::weakly_canonical(std::filesystem::absolute(settings_.metrics_file));
        if (std::filesystem::is_other(path)) {
            throw std::runtime_error(path.string() + " is a device or a pipe");
        }
        std::filesystem::create_directories(path.parent_path());
        AtomicFile file(path);
        file.append(to_metrics(so_far(), is_running, std::chrono::system_clock::now()));
        file.commit();
    } catch (const std::runtime_error& error) {
        if (!std::exchange(warned_of_metrics_, true)) {
            log_warning("the metrics were not written: {}", error.what());
        }
    }
}

}  // namespace pdftx::cli
