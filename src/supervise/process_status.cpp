#include "supervise/process_status.hpp"

#include <cctype>
#include <fstream>
#include <sstream>

#include <unistd.h>

namespace pdftx::supervise {
namespace {

constexpr int fields_before_times = 8;
constexpr int fields_before_memory = 8;

void skip(std::istream& fields, int count) {
    for (std::string unused; count > 0; --count) {
        fields >> unused;
    }
}

}  // namespace

std::optional<ProcessStatus> status_in(const std::filesystem::path& folder) {
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line);
    // The program's name comes first, in brackets, and may hold anything.
    const std::size_t name_start = line.find('(') + 1;
    const std::size_t name_end = line.rfind(')');
    ProcessStatus status{.name = line.substr(name_start, name_end - name_start)};
    std::istringstream fields(line.substr(name_end + 1));
    std::int64_t user = 0;
    std::int64_t system = 0;
    std::int64_t pages = 0;
    fields >> status.state >> status.parent >> status.group;
    skip(fields, fields_before_times);
    fields >> user >> system;
    skip(fields, fields_before_memory);
    if (!(fields >> pages)) {
        return std::nullopt;
    }
    status.cpu_time = std::chrono::milliseconds(std::milli::den * (user + system) / ::sysconf(_SC_CLK_TCK));
    status.resident_memory = pages * ::sysconf(_SC_PAGESIZE);
    return status;
}

std::vector<ProcessStatus> all_processes() {
    std::vector<ProcessStatus> processes;
    for (const std::filesystem::path& folder : std::filesystem::directory_iterator("/proc")) {
        const bool is_a_process = std::isdigit(folder.filename().native().front()) != 0;
        if (std::optional<ProcessStatus> status = is_a_process ? status_in(folder) : std::nullopt) {
            processes.push_back(std::move(*status));
        }
    }
    return processes;
}

}  // namespace pdftx::supervise
