// A file that the user has named for a report, an export or a glossary.
#pragma once

#include "job/plan.hpp"

namespace pdftx::job {

/// Throws UsageError if it would replace something that the run reads, or cannot be a file.
void require_writable(const Plan& plan, const std::filesystem::path& file, std::string_view flag);

/// Makes its folder. Throws std::system_error.
void write_output(const std::filesystem::path& file, std::string_view contents);

}  // namespace pdftx::job
