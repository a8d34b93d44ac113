#pragma once

#include <set>

#include "job/plan.hpp"

namespace pdftx::job {

/// The named paths, but for folders that hold no PDF though earlier runs found some there, of which it warns.
/// `listed` is what the failed list names. The output folder must be locked, unless it is a dry run.
std::vector<std::filesystem::path> inputs_to_trust(const Plan& plan, const std::set<std::filesystem::path>& listed);

/// The results that the plan would make of the listed files that it excludes.
std::vector<batch::PendingResult> excluded_results(const Plan& plan, const std::set<std::filesystem::path>& listed);

}  // namespace pdftx::job
