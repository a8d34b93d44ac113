// This same program, started afresh as a worker, so that it inherits no thread, lock or connection.
#pragma once

#include <atomic>
#include <optional>

#include "supervise/connection.hpp"

namespace pdftx::supervise {

/// A worker's first argument. The second is the number of its socket.
constexpr std::string_view worker_argument = "--worker-on-socket";

/// A worker's, when an allocation failed where nothing could catch that. It is sysexits.h's EX_OSERR.
constexpr int exit_code_without_memory = 71;

struct ThreadActivity {
    std::chrono::milliseconds cpu_time{};  ///< Since the thread began.
    bool is_asleep = false;                ///< It waits for a lock or a program; not for a core or the disk.
};

struct ProcessEnd {
    int exit_code = 0;
    int signal = 0;                ///< The one that ended it, if any did.
    std::int64_t peak_memory = 0;  ///< Resident, in bytes.
};

class WorkerProcess {
public:
    /// Throws std::system_error.
    WorkerProcess();
    ~WorkerProcess();

    [[nodiscard]] Connection& connection() { return *connection_; }

    /// Call it once.
    ProcessEnd wait();

    /// Thread-safe.
    void send_signal(int signal) const;

    /// In bytes, beyond what this process takes for the same libraries and list of files.
    [[nodiscard]] std::int64_t resident_memory() const;

    /// In bytes: the largest of the programs of this name that it runs, with their own children.
    [[nodiscard]] std::int64_t memory_of_largest(std::string_view program) const;

    /// Nothing if the thread is gone.
    [[nodiscard]] std::optional<ThreadActivity> activity_of(int thread) const;

private:
    std::atomic<int> pid_ = 0;
    std::int64_t own_memory_;
    std::optional<Connection> connection_;
};

}  // namespace pdftx::supervise
