#include "base/forked_process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/uio.h>
#include <sys/wait.h>

namespace pdftx {
namespace {

/// In /proc/PID/stat, between the state and the CPU times.
constexpr int fields_before_times = 10;

std::int64_t resident_memory_of(int pid) {
    std::int64_t mapped = 0;
    std::int64_t resident = 0;
    std::ifstream("/proc/" + std::to_string(pid) + "/statm") >> mapped >> resident;
    return resident * ::sysconf(_SC_PAGESIZE);
}

/// No exception may leave it, or the copy would go on to do its parent's work.
[[noreturn]] void live_as_copy(pid_t parent, Descriptor pipe, const std::function<void(Outbox&)>& job) noexcept {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::getppid() != parent) {
        ::_exit(EXIT_FAILURE);
    }
    Outbox outbox(std::move(pipe));
    job(outbox);
    std::exit(EXIT_SUCCESS);
}

}  // namespace

void Outbox::send(std::string_view message) noexcept {
    std::size_t size = message.size();
    std::array<iovec, 2> parts{{{&size, sizeof size}, {const_cast<char*>(std::to_address(message.begin())), size}}};
    const std::scoped_lock lock(mutex_);
    while (parts[0].iov_len + parts[1].iov_len > 0) {
        const ssize_t count = ::writev(pipe_.get(), parts.data(), parts.size());
        if (count < 0 && errno != EINTR) {
            ::_exit(EXIT_FAILURE);
        }
        std::size_t written = std::max<ssize_t>(count, 0);
        for (iovec& part : parts) {
            const std::size_t share = std::min(written, part.iov_len);
            part = {static_cast<char*>(part.iov_base) + share, part.iov_len - share};
            written -= share;
        }
    }
}

ForkedProcess::ForkedProcess(const std::function<void(Outbox&)>& job)
    : inherited_memory_(resident_memory_of(::getpid())) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    pipe_ = Descriptor(ends[0]);
    Descriptor theirs(ends[1]);
    // If whoever started us ignores this signal, the kernel would discard how the copy ended.
    std::signal(SIGCHLD, SIG_DFL);
    const pid_t parent = ::getpid();
    pid_ = ::fork();
    if (pid_ < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a process");
    }
    if (pid_ == 0) {
        pipe_.close();
        live_as_copy(parent, std::move(theirs), job);
    }
}

ForkedProcess::~ForkedProcess() {
    if (pid_ != 0) {
        send_signal(SIGKILL);
        wait();
    }
}

std::vector<std::string> ForkedProcess::receive(std::chrono::milliseconds patience) {
    pollfd watched{.fd = pipe_.get(), .events = POLLIN};
    if (::poll(&watched, 1, static_cast<int>(patience.count())) <= 0) {
        return {};
    }
    int waiting = 0;
    ::ioctl(pipe_.get(), FIONREAD, &waiting);
    const std::size_t kept = unread_.size();
    unread_.resize(kept + waiting);
    if (waiting == 0 || ::read(pipe_.get(), &unread_[kept], waiting) != waiting) {
        pipe_.close();
        return {};
    }

    std::vector<std::string> messages;
    std::size_t next = 0;
    for (std::size_t size = 0; unread_.size() - next >= sizeof size; next += sizeof size + size) {
        std::memcpy(&size, &unread_[next], sizeof size);
        if (unread_.size() - next - sizeof size < size) {
            break;
        }
        messages.push_back(unread_.substr(next + sizeof size, size));
    }
    unread_.erase(0, next);
    return messages;
}

ProcessEnd ForkedProcess::wait() {
    const pid_t pid = std::exchange(pid_, 0);
    int status = 0;
    while (::waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? ProcessEnd{.signal = WTERMSIG(status)} : ProcessEnd{.exit_code = WEXITSTATUS(status)};
}

void ForkedProcess::send_signal(int signal) const {
    if (pid_ != 0) {
        ::kill(pid_, signal);
    }
}

std::int64_t ForkedProcess::resident_memory() const {
    return resident_memory_of(pid_) - inherited_memory_;
}

std::optional<ThreadActivity> ForkedProcess::activity_of(int thread) const {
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

}  // namespace pdftx
