#include "base/atomic_file.hpp"

#include <cerrno>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>

#include "base/sha256.hpp"

namespace pdftx {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t copy_block = 1 << 16;

[[noreturn]] void fail(const std::string& action, const fs::path& path) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot " + action + " " + path.string());
}

/// Hashed, because the destination's own name may already be as long as names can be.
fs::path staging_path(const fs::path& destination) {
    return destination.parent_path() / (".pdftx-" + sha256(destination.filename().string()).substr(0, 16) + ".tmp");
}

bool give_name(const fs::path& open_file, const fs::path& name) {
    return ::linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

/// A reflink: the blocks are shared until either file is written to. The kernel refuses one to a file that appends.
bool share_blocks(const Descriptor& source, const fs::path& empty_file) {
    const Descriptor clone(::open(empty_file.c_str(), O_WRONLY | O_CLOEXEC));
    return clone.is_open() && ::ioctl(clone.get(), FICLONE, source.get()) == 0;
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& destination, fs::perms permissions)
    : destination_(fs::absolute(destination)), staging_(staging_path(destination_)) {
    const auto mode = static_cast<mode_t>(permissions);
    file_ = Descriptor(::open(destination_.parent_path().c_str(), O_TMPFILE | O_RDWR | O_APPEND | O_CLOEXEC, mode));
    if (!file_.is_open() && errno == EOPNOTSUPP) {
        ::unlink(staging_.c_str());
        file_ = Descriptor(::open(staging_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_APPEND | O_CLOEXEC, mode));
        staged_ = true;
    }
    if (!file_.is_open()) {
        fail("write", destination_);
    }
}

AtomicFile::~AtomicFile() {
    if (staged_) {
        ::unlink(staging_.c_str());
    }
}

fs::path AtomicFile::path() const {
    return staged_ ? staging_ : fs::path("/proc/self/fd") / std::to_string(file_.get());
}

void AtomicFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
        if (written < 0) {
            fail("write", destination_);
        }
        bytes.remove_prefix(written);
    }
}

void AtomicFile::append_file(const fs::path& source) {
    const Descriptor input(::open(source.c_str(), O_RDONLY | O_CLOEXEC));
    if (!input.is_open()) {
        fail("read", source);
    }
    if (::lseek(file_.get(), 0, SEEK_END) == 0) {
        if (share_blocks(input, path())) {
            return;
        }
        // An attempt that failed half way has left some of the blocks.
        if (::ftruncate(file_.get(), 0) != 0) {
            fail("write", destination_);
        }
    }
    std::string block(copy_block, '\0');
    while (const ssize_t count = ::read(input.get(), block.data(), block.size())) {
        if (count < 0) {
            fail("read", source);
        }
        append(std::string_view(block).substr(0, count));
    }
}

void AtomicFile::commit() {
    if (::fdatasync(file_.get()) != 0) {
        fail("write", destination_);
    }
    if (!staged_) {
        ::unlink(staging_.c_str());
        if (give_name(path(), destination_)) {
            return;
        }
        // A link cannot replace a file; only a rename can.
        if (errno != EEXIST || !give_name(path(), staging_)) {
            fail("write", destination_);
        }
        staged_ = true;
    }
    if (::rename(staging_.c_str(), destination_.c_str()) != 0) {
        fail("write", destination_);
    }
    staged_ = false;
}

}  // namespace pdftx
