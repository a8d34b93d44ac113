// An exclusive lock between processes. The kernel releases it when its holder dies, so it is never stale.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "base/descriptor.hpp"

namespace pdftx {

/// The file is created if need be, and its holder may replace or remove it. Both makers throw std::system_error.
class FileLock {
public:
    static FileLock wait_for(const std::filesystem::path& file);

    /// Locks the positions from `first` up to `end`, which need not exist in the file. Empty when someone else holds
    /// any of them. Use only one of the two makers on a file.
    static std::optional<FileLock> try_to_take(const std::filesystem::path& file, std::int64_t first = 0,
                                               std::int64_t end = 1);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace pdftx
