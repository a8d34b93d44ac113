// A copy of this process that does one job and sends messages back. It never outlives its parent.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"

namespace pdftx {

/// The copy's end of the connection. Thread-safe.
class Outbox {
public:
    explicit Outbox(Descriptor pipe) : pipe_(std::move(pipe)) {}

    /// Once this returns, the parent gets the message even if the sender dies.
    void send(std::string_view message) noexcept;

private:
    std::mutex mutex_;
    Descriptor pipe_;
};

struct ThreadActivity {
    std::chrono::milliseconds cpu_time{};  ///< Since the thread began.
    bool is_asleep = false;                ///< It waits for a lock or a program; not for a core or the disk.
};

struct ProcessEnd {
    int exit_code = 0;
    int signal = 0;  ///< The one that ended it, if any did.
};

class ForkedProcess {
public:
    /// The caller must be this process's only thread. Throws std::system_error.
    explicit ForkedProcess(const std::function<void(Outbox&)>& job);
    ForkedProcess(const ForkedProcess&) = delete;
    ForkedProcess& operator=(const ForkedProcess&) = delete;
    ~ForkedProcess();

    /// All messages sent so far. If there is none it waits, until the time is up or a signal arrives.
    std::vector<std::string> receive(std::chrono::milliseconds patience);

    /// It has ended, and its last message has been received.
    [[nodiscard]] bool has_ended() const { return !pipe_.is_open(); }

    /// Call it once.
    ProcessEnd wait();

    void send_signal(int signal) const;

    /// In bytes, without what it inherited.
    [[nodiscard]] std::int64_t resident_memory() const;

    /// Nothing if the thread is gone.
    [[nodiscard]] std::optional<ThreadActivity> activity_of(int thread) const;

private:
    int pid_ = 0;
    std::int64_t inherited_memory_;
    Descriptor pipe_;
    std::string unread_;
};

}  // namespace pdftx
