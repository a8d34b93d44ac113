#pragma once

#include "pdftx/batch/walk.hpp"
#include "pdftx/cli/console.hpp"
#include "pdftx/cli/settings.hpp"

namespace pdftx::cli {

/// Wires the rooms together, translates `inputs`, reports, and updates the failed list. Returns the exit code.
/// An error that ends the run early is thrown after all that is done.
int run_batch(const batch::Inputs& inputs, const Settings& settings, Console& console);

}  // namespace pdftx::cli
