#pragma once

#include <atomic>
#include <stop_token>
#include <thread>

namespace pdftx::supervise {

/// Once it is made, SIGINT, SIGTERM and SIGHUP request a stop. Another, a moment later, ends the process at once,
/// unless it is SIGHUP: both a closing terminal and its shell send that, and nobody is waiting.
/// Make it before any other thread: it blocks them, and so do the threads and workers that are started later.
class Interruption {
public:
    Interruption();
    ~Interruption();

    [[nodiscard]] std::stop_token token() const { return stop_.get_token(); }

    /// The signal that arrived, or 0.
    [[nodiscard]] int signal() const { return signal_; }

    /// As if it had arrived here.
    void take(int signal);

    /// What a shell gives for a process that the signal ended.
    static constexpr int exit_code_after(int signal) { return 128 + signal; }

private:
    std::stop_source stop_;
    std::atomic<int> signal_ = 0;
    std::jthread watcher_;
};

}  // namespace pdftx::supervise
