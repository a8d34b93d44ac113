// The files that a worker has open, and whether they keep within the limits on time and memory.
#pragma once

#include <map>

#include "supervise/messages.hpp"
#include "supervise/worker_process.hpp"

namespace pdftx::supervise {

struct FileLimits {
    explicit FileLimits(const config::Settings& settings);

    /// Whether they are above the limit that a file once passed.
    [[nodiscard]] bool would_allow(const cache::CrashRecord& record) const;

    std::chrono::milliseconds time;
    std::int64_t memory;
    std::int64_t usual_files;  ///< Open at once, without spare workers.
};

struct Suspect {
    std::size_t task = 0;
    std::string sha256;
};

/// Why a worker ended before its work did, and who may be to blame.
struct Incident {
    cache::CrashRecord record;
    std::vector<Suspect> suspects;
    bool was_in_cpu_work = true;   ///< If no file was, the suspects are all the open ones.
    bool is_proven = false;        ///< There is one suspect, and no need to try it alone.
    bool is_from_outside = false;  ///< It says nothing certain about the file, so it is not remembered.

    /// The record as it is kept against a file.
    [[nodiscard]] cache::CrashRecord against_a_file() const;
};

class FileWatch {
public:
    explicit FileWatch(const FileLimits& limits) : limits_(limits) {}

    void hear(const Report& report);

    /// Receive the worker's reports between these two, so that no file is charged for its thread's next one.
    void measure(const WorkerProcess& worker);
    [[nodiscard]] std::optional<Incident> breach() const;

    [[nodiscard]] Incident crash(const ProcessEnd& end) const;

    static constexpr std::chrono::milliseconds interval{50};

private:
    struct File {
        FileOpened opening;
        bool is_computing = false;
        std::chrono::milliseconds cpu_time{};
        std::chrono::milliseconds time_asleep{};  ///< In CPU work: waiting for Tesseract, or for a lock.
    };

    [[nodiscard]] std::vector<Suspect> suspects(bool are_computing) const;

    FileLimits limits_;
    std::map<std::size_t, File> files_;
    std::int64_t excess_memory_ = 0;
    std::chrono::steady_clock::time_point measured_ = std::chrono::steady_clock::now();
};

}  // namespace pdftx::supervise
