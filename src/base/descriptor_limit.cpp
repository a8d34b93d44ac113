#include "base/descriptor_limit.hpp"

#include <algorithm>
#include <filesystem>

#include <sys/resource.h>
#include <unistd.h>

namespace pdftx {

std::int64_t descriptor_limit() {
    return ::sysconf(_SC_OPEN_MAX);
}

void raise_descriptor_limit(std::int64_t wanted) {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < static_cast<rlim_t>(wanted)) {
        limit.rlim_cur = std::min<rlim_t>(wanted, limit.rlim_max);
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

std::int64_t descriptors_in_use() {
    std::error_code unknown;
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd", unknown), {});
}

}  // namespace pdftx
