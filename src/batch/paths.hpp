#pragma once

#include <filesystem>
#include <string>

namespace pdftx::batch {

/// The one spelling of a path in lists and reports: absolute, with no dots and no closing slash.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Whether `path` is `folder` or lies below it, by their spelling alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// ".pdf" in any letter case.
bool has_pdf_extension(const std::string& path);

}  // namespace pdftx::batch
