// Opening and saving, with reasons that a person can act on.
#pragma once

#include <filesystem>

#include "pdf/unlocking.hpp"

namespace pdftx::pdf {

/// Throws FileError unless the result has at least one page.
OpenFile open_file(const Library& library, const std::filesystem::path& path, std::span<const std::string> passwords);

/// Keeps the encryption, and packs small objects such as tags together. Throws std::system_error when the disk is at
/// fault.
void save_file(QPDF& file, const std::filesystem::path& path);

}  // namespace pdftx::pdf
