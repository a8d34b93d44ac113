// What `retry` remembers of a run's settings, and how they come back.
#pragma once

#include "batch/failed_list.hpp"
#include "config/choices.hpp"

namespace pdftx::config {

/// Holds in any working folder, and holds no key or password.
batch::SavedOptions options_to_save(const Choices& choices);

/// Flags over the saved options over everything else. Throws UsageError.
Choices choices_for_retry(Choices flags, const batch::SavedOptions& saved_options, const Environment& environment);

}  // namespace pdftx::config
