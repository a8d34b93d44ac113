// What /proc says of a process or a thread.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace pdftx::supervise {

struct ProcessStatus {
    std::string name;
    char state = 0;
    int parent = 0;
    int group = 0;
    std::chrono::milliseconds cpu_time{};
    std::int64_t resident_memory = 0;  ///< In bytes.
};

/// From its folder under /proc. Nothing if it is gone.
std::optional<ProcessStatus> status_in(const std::filesystem::path& folder);

std::vector<ProcessStatus> all_processes();

}  // namespace pdftx::supervise
