#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pdftx::config {

/// The candidates to try, each once: every line as typed, and without the blanks around it. None for an empty path.
/// Throws UsageError, which never quotes a line.
std::vector<std::string> read_password_file(const std::filesystem::path& file);

/// The same, but an empty file gives a warning and the empty password, so that nobody is told to name a file.
std::vector<std::string> passwords_to_try(const std::filesystem::path& file);

}  // namespace pdftx::config
