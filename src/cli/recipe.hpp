// What `retry` remembers of a run's settings, and how they come back.
#pragma once

#include "pdftx/batch/failed_list.hpp"
#include "pdftx/cli/choices.hpp"

namespace pdftx::cli {

/// Holds in any working folder, and holds no key or password.
batch::Recipe recipe_of(const Choices& choices);

/// Flags over the recipe over everything else. Throws UsageError.
Choices choices_for_retry(Choices flags, const batch::Recipe& recipe, const Environment& environment);

}  // namespace pdftx::cli
