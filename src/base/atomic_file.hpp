// A file that appears whole or not at all. Until it is committed it has no name (O_TMPFILE), so that even kill -9
// leaves nothing behind. Where a name cannot be avoided (the instant of replacing a file, and file systems such as
// NFS) it is a hidden one derived from the destination's, which the next write of that destination takes over.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/descriptor.hpp"

namespace pdftx {

/// Every member throws std::system_error. Writers of the same destination must take turns.
class AtomicFile {
public:
    /// The destination's folder must exist. The umask applies to `permissions`.
    explicit AtomicFile(const std::filesystem::path& destination, std::filesystem::perms permissions = everyone);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// Where this process can open the pending contents, for libraries that want a path.
    [[nodiscard]] std::filesystem::path path() const;

    void append(std::string_view bytes);
    void append_file(const std::filesystem::path& source);

    /// Flushes the contents to disk and puts them in the destination's place.
    void commit();

    static constexpr std::filesystem::perms everyone{0666};
    static constexpr std::filesystem::perms owner_only{0600};

private:
    std::filesystem::path destination_;
    std::filesystem::path staging_;
    Descriptor file_;
    bool staged_ = false;  ///< Whether the contents now lie at `staging_`.
};

}  // namespace pdftx
