#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pdftx {

/// A file that a person saved, as UTF-8 with LF line ends. It is UTF-8 unless a byte-order mark says otherwise.
/// Throws UsageError, calling the file by its `kind`: "glossary".
std::string read_text_file(const std::filesystem::path& file, std::string_view kind,
                           std::size_t most_bytes = 64'000'000);

/// Without the blanks and line ends around it.
std::string_view trim(std::string_view text);

}  // namespace pdftx
