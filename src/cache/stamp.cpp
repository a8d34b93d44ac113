#include "cache/stamp.hpp"

#include <chrono>

#include <fcntl.h>
#include <fmt/compile.h>
#include <sys/stat.h>

namespace pdftx::cache {
namespace {

using namespace std::chrono_literals;

/// File systems that keep fractions of a second tick at least every 16 ms. Of the others, FAT is slowest, at 2 s.
constexpr std::chrono::milliseconds fine_tick = 50ms;
constexpr std::chrono::milliseconds coarse_tick = 2s + fine_tick;

std::chrono::nanoseconds since_1970(const timespec& time) {
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

std::optional<Stamp> Stamp::of(const char* path, Links links) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    struct stat status = {};
    if (::fstatat(AT_FDCWD, path, &status, links == Links::followed ? 0 : AT_SYMLINK_NOFOLLOW) != 0) {
        return std::nullopt;
    }
    const timespec& changed = status.st_ctim;
    return Stamp{fmt::format(FMT_COMPILE("{} {} {}.{:09} {}.{:09}"), status.st_size, status.st_ino,
                             status.st_mtim.tv_sec, status.st_mtim.tv_nsec, changed.tv_sec, changed.tv_nsec),
                 now - since_1970(changed) > (changed.tv_nsec == 0 ? coarse_tick : fine_tick), status.st_size,
                 since_1970(status.st_mtim)};
}

}  // namespace pdftx::cache
