// The list of files still to do: one absolute path a line and nothing else, so that other tools can read it.
// What a retry needs besides lies in a second file, LIST.settings. The list rules: a line deleted by hand is forgotten.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "batch/walk.hpp"

namespace pdftx::batch {

/// A run's options by name, as a user would type them. Never a key.
using SavedOptions = std::map<std::string, std::string>;

/// A result still to be made. Jobs with other targets or output folders have other results for the same source.
struct PendingResult {
    Source source;
    std::filesystem::path result;  ///< Absolute.
};

/// What one run has to say to the list.
struct FailedListUpdate {
    std::vector<PendingResult> done;
    std::vector<PendingResult> not_done;
    std::vector<std::filesystem::path> roots;  ///< Entries below these leave if their files are gone.
    SavedOptions saved_options;
    std::optional<SavedOptions>
        retried;  ///< The run takes over this job's pending results, even if it puts the results elsewhere.
};

/// Changes only the run's own entries, under a lock, so that jobs can share a list. An empty list is removed.
/// Throws std::system_error, or UsageError when the file holds something else.
void update_failed_list(const std::filesystem::path& list, const FailedListUpdate& update);

/// What the list names now. Nothing if it is absent, a stream, or unreadable, which updating it will report.
std::set<std::filesystem::path> sources_on(const std::filesystem::path& list);

/// The listed files of one earlier run.
struct FailedJob {
    SavedOptions saved_options;  ///< Empty for lines that no known run accounts for.
    Inputs inputs;
};

/// A line that was added by hand joins the job whose folder holds it, or the only job. Throws UsageError.
std::vector<FailedJob> read_failed_list(const std::filesystem::path& list);

}  // namespace pdftx::batch
