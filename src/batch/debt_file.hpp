// LIST.settings, the file beside a failed list. It holds quoted words, not JSON, because a path need not be UTF-8:
//
//   pdftx-retry 1
//   job
//   set "to" "es"
//   file "/in/a/b.pdf" "a/b.pdf" "/out/a/b.es.pdf"
#pragma once

#include "pdftx/batch/failed_list.hpp"

namespace pdftx::batch {

using DebtsByJob = std::map<Recipe, std::vector<Debt>>;

/// Nothing if there is no such file. Throws UsageError for a damaged one.
DebtsByJob read_debts(const std::filesystem::path& list);

/// Removes the file when nothing is owed. Throws std::system_error.
void write_debts(const std::filesystem::path& list, const DebtsByJob& jobs);

}  // namespace pdftx::batch
