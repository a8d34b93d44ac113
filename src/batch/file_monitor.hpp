#pragma once

#include <string>

#include "batch/task.hpp"

namespace pdftx::batch {

/// Knows which files are in the PDF libraries' hands, so that a crash can be put down to one.
/// Thread-safe. It hears of a task on the one thread that works on it.
class FileMonitor {
public:
    /// Lives as long as one stretch of CPU work.
    class CpuWork {
    public:
        CpuWork(FileMonitor* monitor, const Task& task) : monitor_(monitor), task_(task) { tell(true); }
        CpuWork(const CpuWork&) = delete;
        CpuWork& operator=(const CpuWork&) = delete;
        ~CpuWork() { tell(false); }

    private:
        void tell(bool is_computing) const noexcept {
            if (monitor_ != nullptr) {
                monitor_->computing(task_, is_computing);
            }
        }

        FileMonitor* monitor_;
        const Task& task_;
    };

    virtual ~FileMonitor() = default;

    /// The source is about to be opened. Throws FileError if it is known to bring a run down.
    virtual void admit(const Task& task, const std::string& source_sha256) = 0;

    virtual void computing(const Task& task, bool is_computing) noexcept = 0;
};

}  // namespace pdftx::batch
