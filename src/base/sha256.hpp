// Every digest is 64 lower-case hexadecimal digits.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

namespace pdftx {

std::string sha256(std::string_view bytes);

/// For keys made of several parts: {"ab", "c"} and {"a", "bc"} differ.
std::string sha256_of_fields(std::initializer_list<std::string_view> fields);

/// Reads in blocks. Throws std::system_error.
std::string sha256_of_file(const std::filesystem::path& path);

}  // namespace pdftx
