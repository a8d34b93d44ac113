// An exclusive lock between processes. The kernel releases it when its holder dies, so it is never stale.
#pragma once

#include <filesystem>
#include <optional>

#include "pdftx/base/descriptor.hpp"

namespace pdftx {

/// The file is created if need be, and its holder may replace or remove it. Both makers throw std::system_error.
class FileLock {
public:
    static FileLock wait_for(const std::filesystem::path& file);

    /// Empty when someone else holds the lock.
    static std::optional<FileLock> try_to_take(const std::filesystem::path& file);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace pdftx
