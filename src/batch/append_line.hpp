#pragma once

#include <filesystem>
#include <string_view>

namespace pdftx::batch {

/// Adds a line to one of an output folder's records, which several runs may be adding to.
/// Throws RunError, since no other result could be recorded either.
void append_line(const std::filesystem::path& file, std::string_view line);

}  // namespace pdftx::batch
