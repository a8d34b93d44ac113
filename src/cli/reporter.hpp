#pragma once

#include "cli/console.hpp"
#include "cli/file_log.hpp"
#include "cli/progress.hpp"
#include "job/run.hpp"

namespace pdftx::cli {

/// Tells the user about a run: the status line and metrics while it lasts, each file as it ends, then the summary.
class Reporter {
public:
    /// The references must outlive it.
    Reporter(Console& console, const config::Settings& settings, std::size_t files);
    ~Reporter() { console_.show_status({}); }

    /// Renews the status line and the metrics when they are due. A run that is turned away never calls it, and so
    /// leaves the metrics of the one at work alone.
    void update(const job::Totals& totals);

    void file_ended(const FileResult& file);

    /// Removes the status line and prints the summary.
    void finish(const job::Totals& totals);

private:
    void write_metrics(const job::Totals& totals, bool is_running);

    Console& console_;
    const config::Settings& settings_;
    Progress progress_;
    FileLog file_log_;
    bool warned_of_metrics_ = false;
    Progress::Time status_due_;
    Progress::Time metrics_due_;
};

}  // namespace pdftx::cli
