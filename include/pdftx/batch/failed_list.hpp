// The list of files still to do: one absolute path a line and nothing else, so that other tools can read it.
#pragma once

#include <filesystem>
#include <vector>

namespace pdftx::batch {

/// What one run has to say to the list.
struct FailedListUpdate {
    std::vector<std::filesystem::path> done;
    std::vector<std::filesystem::path> not_done;  ///< Wins over `done`, for a source with several results.
    std::vector<std::filesystem::path> roots;     ///< Entries below these leave if their files are gone.
};

/// Changes only the run's own entries, under a lock, so that jobs can share a list. An empty list is removed.
/// Throws std::system_error, or UsageError when the file holds something else.
void update_failed_list(const std::filesystem::path& list, const FailedListUpdate& update);

}  // namespace pdftx::batch
