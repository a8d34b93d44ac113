#pragma once

#include <functional>

#include "cli/console.hpp"
#include "cli/file_log.hpp"
#include "cli/progress.hpp"
#include "cli/settings.hpp"
#include "cli/summary.hpp"

namespace pdftx::cli {

/// Tells the user about a run: the status line and metrics while it lasts, each file as it ends, then the summary.
class Reporter {
public:
    /// While it lives, the figures of one batch show in the reports. They then join the totals.
    class Watch {
    public:
        Watch(Reporter& reporter, std::function<Figures()> figures);
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch();

    private:
        Reporter& reporter_;
    };

    /// The references must outlive it.
    Reporter(Console& console, const Settings& settings, std::size_t files);
    ~Reporter();

    /// Call it often: it renews the status line and the metrics when they are due.
    void tick();

    void file_ended(const batch::Task& task, const batch::Outcome& outcome, const std::filesystem::path& output_dir);
    void files_listed_in(const std::filesystem::path& failed_list);

    [[nodiscard]] Summary so_far() const;

    /// Removes the status line and prints the summary.
    Summary finish();

private:
    void show_status();
    void write_metrics(bool is_running);

    Console& console_;
    const Settings& settings_;
    Progress::Time start_ = std::chrono::steady_clock::now();
    Progress progress_;
    FileLog file_log_;
    Summary summary_;
    std::function<Figures()> live_figures_;
    bool warned_of_metrics_ = false;
    Progress::Time status_due_ = start_;
    std::optional<Progress::Time> metrics_due_;
};

}  // namespace pdftx::cli
