// Names every result before any work starts, so that a clash costs nothing.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "batch/task.hpp"

namespace pdftx::batch {

/// "a/b.pdf" becomes "a/b.LANG.pdf", with any pages and bilingual layout before the ".pdf".
std::filesystem::path result_name(const std::filesystem::path& place, const Edition& edition);

/// One task for each source and edition. Throws UsageError when two sources would share a result.
std::vector<Task> plan(std::span<const Source> sources, std::span<const Edition> editions,
                       const std::filesystem::path& output_folder);

/// The results in the folder that none of these sources would make, in any edition.
std::vector<std::filesystem::path> results_without_source(std::span<const Source> sources,
                                                          const std::filesystem::path& output_folder);

}  // namespace pdftx::batch
