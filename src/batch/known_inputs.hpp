// An output folder remembers the folders in which runs have found PDFs, since one that is empty tonight is more
// likely an unmounted share than a finished job.
#pragma once

#include <filesystem>

namespace pdftx::batch {

/// The input's path must be absolute. A failure costs only a later warning, and is ignored.
void remember_input(const std::filesystem::path& output_folder, const std::filesystem::path& input);

[[nodiscard]] bool is_known_input(const std::filesystem::path& output_folder, const std::filesystem::path& input);

}  // namespace pdftx::batch
