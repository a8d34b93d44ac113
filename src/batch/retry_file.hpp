// LIST.settings, the file beside a failed list. It holds quoted words, not JSON, because a path need not be UTF-8:
//
//   pdftx-retry 1
//   job
//   set "to" "es"
//   file "/in/a/b.pdf" "a/b.pdf" "/out/a/b.es.pdf"
#pragma once

#include "batch/failed_list.hpp"

namespace pdftx::batch {

using PendingByRun = std::map<SavedOptions, std::vector<PendingResult>>;

/// Nothing if there is no such file. Throws UsageError for a damaged one.
PendingByRun read_retry_file(const std::filesystem::path& list);

/// Removes the file when nothing is pending. Throws std::system_error.
void write_retry_file(const std::filesystem::path& list, const PendingByRun& jobs);

}  // namespace pdftx::batch
