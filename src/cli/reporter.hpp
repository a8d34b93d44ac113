#pragma once

#include <functional>
#include <thread>

#include "pdftx/cli/console.hpp"
#include "pdftx/cli/progress.hpp"
#include "pdftx/cli/settings.hpp"
#include "pdftx/cli/summary.hpp"

namespace pdftx::cli {

/// Tells the user about a batch: the status line while it runs, each file as it ends, then the summary.
class Reporter {
public:
    /// The references must outlive it.
    Reporter(Console& console, const Settings& settings, std::function<translate::Counts()> counts, std::size_t files,
             std::filesystem::path output_dir);

    /// Call it from one thread at a time.
    void file_ended(const batch::Task& task, const batch::Outcome& outcome);

    /// Removes the status line and prints the summary. `failed_list` is empty if it could not be written.
    const Summary& finish(const std::filesystem::path& failed_list);

private:
    void keep_status_fresh(const std::stop_token& stop);

    Console& console_;
    const Settings& settings_;
    std::function<translate::Counts()> counts_;
    Progress::Time start_ = std::chrono::steady_clock::now();
    Progress progress_;
    Summary summary_;
    std::jthread ticker_;
};

}  // namespace pdftx::cli
