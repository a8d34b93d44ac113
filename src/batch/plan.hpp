// Names every result before any work starts, so that a clash costs nothing.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "batch/task.hpp"

namespace pdftx::batch {

/// One task for each source and edition.
std::vector<Task> plan(std::span<const Source> sources, std::span<const Edition> editions);

/// Gives a problem to the tasks that would share a result, so that they fail and the others go on.
void mark_clashes(std::span<Task> tasks, const std::filesystem::path& output_folder);

/// Marks the tasks whose result would replace any of these sources.
void protect_sources(std::span<Task> tasks, std::span<const Source> sources,
                     const std::filesystem::path& output_folder);

}  // namespace pdftx::batch
