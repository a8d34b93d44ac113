#pragma once

#include <span>

#include "batch/failed_list.hpp"
#include "cli/console.hpp"
#include "cli/settings.hpp"

namespace pdftx::cli {

/// Files that share their settings. `translate` has one batch, and `retry` one for each earlier job.
struct Batch {
    batch::Inputs inputs;
    Settings settings;
    batch::SavedOptions saved_options;           ///< The settings, for the failed list.
    std::optional<batch::SavedOptions> retried;  ///< The earlier job that this one takes over.
    bool is_split_already = false;               ///< The inputs are a shard's own, so none is left out.
};

/// Translates the batches in turn, reports, and updates their failed lists. Returns the exit code. The budgets and the
/// reports span all batches and follow `settings`. An error that ends a batch early is thrown after all that is done.
int run_batches(std::span<const Batch> batches, const Settings& settings, Console& console);

}  // namespace pdftx::cli
