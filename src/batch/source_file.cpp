#include "batch/source_file.hpp"

#include "base/error.hpp"

namespace pdftx::batch {

namespace fs = std::filesystem;

SourceFile SourceFile::examine(const fs::path& path, cache::Digests& digests) {
    try {
        if (fs::is_other(path)) {
            throw FileError("it is a device, a pipe or a socket, not a PDF");
        }
        return {path, fs::last_write_time(path), fs::file_size(path), digests.of(path)};
    } catch (const std::system_error& error) {
        throw FileError("it cannot be read: " + error.code().message());
    }
}

void SourceFile::require_unchanged() const {
    std::error_code gone;
    if (fs::last_write_time(path, gone) != modified || fs::file_size(path, gone) != size) {
        throw FileError("it changed while it was being translated; run again when it is complete");
    }
}

}  // namespace pdftx::batch
