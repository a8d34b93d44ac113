// Opening and saving, with reasons that a person can act on.
#pragma once

#include <filesystem>

#include "library.hpp"

namespace pdftx::pdf {

/// Throws FileError unless the result has at least one page.
File open_file(const Library& library, const std::filesystem::path& path);

/// Throws std::system_error when the disk is at fault.
void save_file(QPDF& file, const std::filesystem::path& path);

}  // namespace pdftx::pdf
