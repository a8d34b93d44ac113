#include "base/file_lock.hpp"

#include <cerrno>
#include <functional>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace pdftx {
namespace {

bool still_named(const Descriptor& file, const std::filesystem::path& path) {
    struct stat held = {};
    struct stat named = {};
    return ::fstat(file.get(), &held) == 0 && ::stat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

Descriptor lock(const std::filesystem::path& path, const std::function<int(int descriptor)>& take) {
    while (true) {
        Descriptor file(::open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666));
        if (!file.is_open() || take(file.get()) != 0) {
            const int cause = errno;
            if (cause == EWOULDBLOCK) {
                return Descriptor();
            }
            throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
        }
        // The last holder may have replaced the file meanwhile, and a lock on the old one excludes nobody.
        if (still_named(file, path)) {
            return file;
        }
    }
}

}  // namespace

FileLock FileLock::wait_for(const std::filesystem::path& file) {
    return FileLock(lock(file, [](int descriptor) { return ::flock(descriptor, LOCK_EX); }));
}

std::optional<FileLock> FileLock::try_to_take(const std::filesystem::path& file, std::int64_t first, std::int64_t end) {
    struct flock range = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = end - first};
    Descriptor held = lock(file, [&](int descriptor) { return ::fcntl(descriptor, F_OFD_SETLK, &range); });
    if (!held.is_open()) {
        return std::nullopt;
    }
    return FileLock(std::move(held));
}

}  // namespace pdftx
