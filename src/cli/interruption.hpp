#pragma once

#include <stop_token>
#include <thread>

namespace pdftx::cli {

/// While it lives, SIGINT and SIGTERM request a stop. Another, a moment later, ends the process at once.
/// Signal handlers belong to the whole process, so have one at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();

    /// Starts a thread, so a process that forks must not call it. Call it once.
    [[nodiscard]] std::stop_token token();

    /// Ends that thread. Signals are still noted.
    void stop_watching();

    /// The signal that arrived, or 0.
    [[nodiscard]] int signal() const;

private:
    std::stop_source stop_;
    std::jthread watcher_;
};

}  // namespace pdftx::cli
