#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "cache/digests.hpp"

namespace pdftx::batch {

/// A source as it was when its job began.
struct SourceFile {
    /// Throws FileError for anything but a readable, regular file.
    static SourceFile examine(const std::filesystem::path& path, cache::Digests& digests);

    /// Throws FileError, because a result stored now would be filed under the digest of other bytes.
    void require_unchanged() const;

    std::filesystem::path path;
    std::filesystem::file_time_type modified;
    std::uintmax_t size = 0;
    std::string sha256;
};

}  // namespace pdftx::batch
