#pragma once

#include <filesystem>
#include <vector>

#include "batch/task.hpp"

namespace pdftx::batch {

/// "a/b.pdf" becomes "a/b.LANG.pdf", with any pages and bilingual layout before the ".pdf". A name that would be too
/// long keeps the start of "b" and gains a digest of the whole.
std::filesystem::path result_name(const std::filesystem::path& place, const Edition& edition);

/// The results in the folder that nothing which was found would make, in any edition, be it excluded or not.
std::vector<std::filesystem::path> results_without_source(const Found& found,
                                                          const std::filesystem::path& output_folder);

}  // namespace pdftx::batch
