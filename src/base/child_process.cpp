#include "base/child_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/error.hpp"
#include "base/shortage.hpp"

namespace pdftx {
namespace {

constexpr std::chrono::milliseconds stop_check_interval{100};
constexpr std::size_t block_size = 16 * 1024;
constexpr int signal_exit_base = 128;
constexpr int lifeline_number = STDERR_FILENO + 1;

struct Channel {
    Descriptor ours;
    Descriptor theirs;
};

[[noreturn]] void fail(int cause, const std::string& action) {
    throw_if_shortage(cause, action);
    throw std::system_error(cause, std::generic_category(), "cannot " + action);
}

/// A socket, because only send() can write to a dead reader without raising SIGPIPE.
Channel input_channel() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        fail(errno, "open a pipe");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Channel output_channel() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail(errno, "open a pipe");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// `name` ends with its equals sign. No program that we run has any use for a key.
bool may_hold_a_secret(std::string_view name) {
    constexpr std::array endings = {"_KEY=", "_TOKEN=", "_SECRET=", "_PASSWORD="};
    return name.starts_with("PDFTX_") ||
           std::ranges::any_of(endings, [&](const char* end) { return name.ends_with(end); });
}

std::vector<std::string> environment_of(const Command& command) {
    std::vector<std::string> result = command.environment;
    for (char** entry = environ; command.inherit_environment && *entry != nullptr; ++entry) {
        const std::string_view inherited = *entry;
        const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
        if (!may_hold_a_secret(name) &&
            std::ranges::none_of(command.environment, [&](const std::string& own) { return own.starts_with(name); })) {
            result.emplace_back(inherited);
        }
    }
    return result;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> result(strings.size() + 1, nullptr);
    std::ranges::transform(strings, result.begin(), [](std::string& text) { return text.data(); });
    return result;
}

/// Whatever signals we block or ignore, the child starts with the defaults.
void isolate(posix_spawnattr_t& attributes) {
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
}

pid_t spawn(const Command& command, int input, int output, int errors, int lifeline) {
    std::vector<std::string> arguments = command.arguments;
    std::vector<std::string> environment = environment_of(command);
    const std::vector<char*> argv = pointers_to(arguments);
    const std::vector<char*> envp = pointers_to(environment);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, lifeline, lifeline_number);
    posix_spawn_file_actions_addclosefrom_np(&actions, lifeline_number + 1);
    if (!command.directory.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, command.directory.c_str());
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    isolate(attributes);

    pid_t pid = 0;
    const int error = posix_spawnp(&pid, argv.front(), &actions, &attributes, argv.data(), envp.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        fail(error, "run " + arguments.front());
    }
    return pid;
}

/// The group holds the reading end of a pipe that is never written to. When the other end closes, however its holder
/// ends, the kernel signals the pipe's owner. Unlike PR_SET_PDEATHSIG, that reaches a whole pipeline.
void kill_on_hang_up(const Descriptor& reading_end, pid_t group) {
    ::fcntl(reading_end.get(), F_SETOWN, -group);
    ::fcntl(reading_end.get(), F_SETSIG, SIGKILL);
    ::fcntl(reading_end.get(), F_SETFL, O_ASYNC);
}

int wait_for_exit(pid_t pid) {
    int status = 0;
    while (::waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? signal_exit_base + WTERMSIG(status) : WEXITSTATUS(status);
}

void receive(Descriptor& source, std::string& destination) {
    std::array<char, block_size> block;
    const ssize_t count = ::read(source.get(), block.data(), block.size());
    if (count > 0) {
        destination.append(block.data(), count);
    } else if (count == 0 || errno != EINTR) {
        source.close();
    }
}

}  // namespace

ChildProcess::ChildProcess(const Command& command) {
    Channel input = input_channel();
    Channel output = output_channel();
    Channel errors = output_channel();
    auto [reading_end, writing_end] = output_channel();
    pid_ = spawn(command, input.theirs.get(), output.theirs.get(), errors.theirs.get(), reading_end.get());
    kill_on_hang_up(reading_end, pid_);
    lifeline_ = std::move(writing_end);
    input_ = std::move(input.ours);
    output_ = std::move(output.ours);
    errors_ = std::move(errors.ours);
}

ChildProcess::~ChildProcess() {
    if (pid_ != 0) {
        ::kill(-pid_, SIGKILL);
        wait_for_exit(pid_);
    }
}

std::optional<std::string> ChildProcess::exchange(std::string_view input, char terminator,
                                                  std::chrono::milliseconds timeout, const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!input.empty() || received_.output.find(terminator) == std::string::npos) {
        if (!output_.is_open() || stop.stop_requested() || std::chrono::steady_clock::now() >= deadline) {
            return std::nullopt;
        }
        transfer(input, stop_check_interval);
    }
    std::string reply = received_.output.substr(0, received_.output.find(terminator));
    received_.output.erase(0, reply.size() + 1);
    return reply;
}

ProcessResult ChildProcess::finish(std::string_view input, const std::stop_token& stop) {
    while (output_.is_open() || errors_.is_open()) {
        if (stop.stop_requested()) {
            throw Stopped();
        }
        if (input.empty()) {
            input_.close();
        }
        transfer(input, stop_check_interval);
    }
    input_.close();
    received_.exit_code = wait_for_exit(std::exchange(pid_, 0));
    return std::move(received_);
}

void ChildProcess::send_signal(int signal) const {
    if (pid_ != 0) {
        ::kill(pid_, signal);
    }
}

/// Reads while it writes: a program whose output is not taken stops taking input.
void ChildProcess::transfer(std::string_view& input, std::chrono::milliseconds patience) {
    std::array<pollfd, 3> streams{{{.fd = input.empty() ? -1 : input_.get(), .events = POLLOUT},
                                   {.fd = output_.get(), .events = POLLIN},
                                   {.fd = errors_.get(), .events = POLLIN}}};
    ::poll(streams.data(), streams.size(), static_cast<int>(patience.count()));
    if (streams[0].revents != 0) {
        const ssize_t count = ::send(input_.get(), input.data(), input.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count >= 0) {
            input.remove_prefix(count);
        } else if (errno != EAGAIN && errno != EINTR) {
            input = {};
        }
    }
    if (streams[1].revents != 0) {
        receive(output_, received_.output);
    }
    if (streams[2].revents != 0) {
        receive(errors_, received_.errors);
    }
}

ProcessResult run_process(const Command& command, std::string_view input) {
    return ChildProcess(command).finish(input);
}

}  // namespace pdftx
