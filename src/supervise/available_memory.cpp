#include "supervise/available_memory.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

namespace pdftx::supervise {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

std::int64_t spare_on_the_machine() {
    constexpr std::string_view label = "MemAvailable:";
    constexpr std::int64_t kilobyte = 1024;
    std::ifstream figures("/proc/meminfo");
    for (std::string line; std::getline(figures, line);) {
        if (line.starts_with(label)) {
            return std::stoll(line.substr(label.size())) * kilobyte;
        }
    }
    return unlimited;
}

/// The limits of all the groups above it bind a control group too.
std::int64_t limit_of(const fs::path& root, const fs::path& group, const char* file) {
    std::int64_t limit = 0;
    const bool has_limit = static_cast<bool>(std::ifstream(root / group.relative_path() / file) >> limit);
    return std::min(has_limit ? limit : unlimited,
                    group.has_relative_path() ? limit_of(root, group.parent_path(), file) : unlimited);
}

}  // namespace

std::int64_t available_memory() {
    std::int64_t least = spare_on_the_machine();
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const fs::path group = line.substr(line.find(':', line.find(':') + 1) + 1);
        if (line.starts_with("0::")) {
            least = std::min(least, limit_of("/sys/fs/cgroup", group, "memory.max"));
        } else if (line.find(":memory:") != std::string::npos) {
            least = std::min(least, limit_of("/sys/fs/cgroup/memory", group, "memory.limit_in_bytes"));
        }
    }
    return least;
}

}  // namespace pdftx::supervise
