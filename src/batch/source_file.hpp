#pragma once

#include <filesystem>
#include <string>

#include "base/error.hpp"
#include "cache/digests.hpp"

namespace pdftx::batch {

/// Whether it changed within `min_age`, and may still be arriving.
bool is_too_fresh(const std::filesystem::path& file, std::chrono::milliseconds min_age);

/// A source as it was when its job began.
struct SourceFile {
    /// Throws FileError for anything but a readable, regular file.
    static SourceFile examine(const std::filesystem::path& path, cache::Digests& digests);

    /// Throws FileError, because a result stored now would be filed under the digest of other bytes.
    void require_unchanged() const;

    /// Calls `read`. If that fails on a source that has changed meanwhile, the change is the error.
    template <typename Read>
    auto blaming_changes(const Read& read) const {
        try {
            return read();
        } catch (const RunError&) {
            throw;
        } catch (const Stopped&) {
            throw;
        } catch (const std::exception&) {
            require_unchanged();
            throw;
        }
    }

    std::filesystem::path path;
    cache::Stamp stamp;
    std::string sha256;
};

}  // namespace pdftx::batch
