#include "batch/source_file.hpp"

#include "base/error.hpp"
#include "base/sha256.hpp"
#include "base/shortage.hpp"

namespace pdftx::batch {

namespace {

namespace fs = std::filesystem;

/// A new owner or link changes a stamp too, so where size and time agree, the bytes decide.
bool is_unchanged(const SourceFile& source) try {
    const std::optional<cache::Stamp> now = cache::Stamp::of(source.path.c_str());
    return now && now->size == source.stamp.size && now->modified == source.stamp.modified &&
           (now->text == source.stamp.text || sha256_of_file(source.path) == source.sha256);
} catch (const std::system_error& error) {
    throw_if_shortage(error.code().value(), "read a PDF");
    return false;
}

}  // namespace

bool is_too_fresh(const fs::path& file, std::chrono::milliseconds min_age) {
    if (min_age == std::chrono::milliseconds::zero()) {
        return false;
    }
    std::error_code unknown;
    const auto modified = fs::last_write_time(file, unknown);
    const auto now = fs::file_time_type::clock::now();
    // A time far ahead is a wrong clock's, and must not hold a file back for years.
    return !unknown && modified > now - min_age && modified < now + min_age;
}

SourceFile SourceFile::examine(const fs::path& path, cache::Digests& digests) {
    try {
        if (fs::is_other(path)) {
            throw FileError("it is a device, a pipe or a socket, not a PDF");
        }
        return {path, cache::Stamp::of(path.c_str()).value_or(cache::Stamp()), digests.of(path)};
    } catch (const std::system_error& error) {
        throw_if_shortage(error.code().value(), "open a PDF");
        throw FileError("it cannot be read: " + error.code().message());
    }
}

void SourceFile::require_unchanged() const {
    if (!is_unchanged(*this)) {
        throw FileError("it changed while it was being translated; run again when it is complete");
    }
}

}  // namespace pdftx::batch
