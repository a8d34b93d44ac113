// Where the file store keeps its PDFs.
#pragma once

#include "cache/database.hpp"

namespace pdftx::cache {

inline std::filesystem::path results_folder(const Database& database) {
    return database.path().parent_path() / "results";
}

/// Keys are SHA-256 digests.
inline bool is_key(std::string_view name) {
    constexpr std::size_t digits = 64;
    return name.size() == digits && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Results are spread over folders named by the first digits of their key, to keep each folder small.
inline std::filesystem::path result_path(const std::filesystem::path& folder, const std::string& key) {
    constexpr std::size_t fan_out_digits = 2;
    return folder / key.substr(0, fan_out_digits) / (key + ".pdf");
}

}  // namespace pdftx::cache
