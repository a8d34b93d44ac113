#pragma once

#include <filesystem>
#include <istream>
#include <vector>

namespace pdftx::batch {

/// One path a line, as editors and other tools save them: CRLF, a byte-order mark, blank lines and quotes are fine.
/// Throws UsageError for a list that is not text in lines.
std::vector<std::filesystem::path> read_path_list(std::istream& input);

/// Also throws UsageError for a file that cannot be read.
std::vector<std::filesystem::path> read_path_list(const std::filesystem::path& list);

}  // namespace pdftx::batch
