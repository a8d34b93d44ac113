#include "supervise/worker_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <map>
#include <system_error>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "supervise/process_status.hpp"

namespace pdftx::supervise {
namespace {

std::int64_t resident_memory_of(int pid) {
    std::int64_t mapped = 0;
    std::int64_t resident = 0;
    std::ifstream("/proc/" + std::to_string(pid) + "/statm") >> mapped >> resident;
    return resident * ::sysconf(_SC_PAGESIZE);
}

}  // namespace

WorkerProcess::WorkerProcess() : own_memory_(resident_memory_of(::getpid())) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a worker");
    }
    connection_.emplace(Descriptor(ends[0]));
    const Descriptor theirs(ends[1]);
    // If whoever started us ignores this signal, the kernel would discard how the worker ended.
    std::signal(SIGCHLD, SIG_DFL);

    std::array<std::string, 3> words{"pdftx", std::string(worker_argument), std::to_string(theirs.get())};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs.get(), theirs.get());
    // This link holds even if an upgrade replaces the program in the night.
    pid_t pid = 0;
    const int error = ::posix_spawn(&pid, "/proc/self/exe", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start a worker");
    }
    pid_ = pid;
}

WorkerProcess::~WorkerProcess() {
    if (pid_ != 0) {
        send_signal(SIGKILL);
        wait();
    }
}

ProcessEnd WorkerProcess::wait() {
    const pid_t pid = pid_.exchange(0);
    int status = 0;
    rusage usage{};
    while (::wait4(pid, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    constexpr std::int64_t kilobyte = 1024;
    return {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
            .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
            .peak_memory = usage.ru_maxrss * kilobyte};
}

void WorkerProcess::send_signal(int signal) const {
    if (const pid_t pid = pid_; pid != 0) {
        ::kill(pid, signal);
    }
}

std::int64_t WorkerProcess::resident_memory() const {
    return resident_memory_of(pid_) - own_memory_;
}

std::int64_t WorkerProcess::memory_of_largest(std::string_view program) const {
    const std::vector<ProcessStatus> processes = all_processes();
    std::map<int, std::int64_t> by_group;
    for (const ProcessStatus& process : processes) {
        by_group[process.group] += process.resident_memory;
    }
    std::int64_t largest = 0;
    for (const ProcessStatus& process : processes) {
        if (process.parent == pid_ && process.name == program) {
            largest = std::max(largest, by_group[process.group]);
        }
    }
    return largest;
}

std::optional<ThreadActivity> WorkerProcess::activity_of(int thread) const {
    const auto status = status_in("/proc/" + std::to_string(pid_) + "/task/" + std::to_string(thread));
    return status ? std::optional(ThreadActivity{status->cpu_time, status->state == 'S'}) : std::nullopt;
}

}  // namespace pdftx::supervise
