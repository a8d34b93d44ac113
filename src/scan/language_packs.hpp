// Tesseract's names for languages, and Debian's for the packages that hold them.
#pragma once

#include <optional>
#include <string>

namespace pdftx::scan {

/// What the pack for a BCP 47 tag is called, or would be.
std::string pack_name(const std::string& language);

/// Nothing if Debian has none.
std::optional<std::string> package_with(std::string pack);

}  // namespace pdftx::scan
