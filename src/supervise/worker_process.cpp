#include "supervise/worker_process.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace pdftx::supervise {
namespace {

/// In /proc/PID/stat, between the state and the CPU times.
constexpr int fields_before_times = 10;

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
    while (::waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? ProcessEnd{.signal = WTERMSIG(status)} : ProcessEnd{.exit_code = WEXITSTATUS(status)};
}

void WorkerProcess::send_signal(int signal) const {
    if (const pid_t pid = pid_; pid != 0) {
        ::kill(pid, signal);
    }
}

std::int64_t WorkerProcess::resident_memory() const {
    return resident_memory_of(pid_) - own_memory_;
}

std::optional<ThreadActivity> WorkerProcess::activity_of(int thread) const {
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(pid_) + "/task/" + std::to_string(thread) + "/stat"), line);
    // The program's name comes first, in brackets, and may hold anything.
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    char state = 0;
    fields >> state;
    std::string unused;
    for (int field = 0; field < fields_before_times; ++field) {
        fields >> unused;
    }
    std::int64_t user = 0;
    std::int64_t system = 0;
    if (!(fields >> user >> system)) {
        return std::nullopt;
    }
    return ThreadActivity{std::chrono::milliseconds(std::milli::den * (user + system) / ::sysconf(_SC_CLK_TCK)),
                          state == 'S'};
}

}  // namespace pdftx::supervise
