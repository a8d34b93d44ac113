// Processes take turns on a result, so that the first pays and the others find its work in a cache. Those that share a
// cache folder meet at a lock there, and those on other machines at a lease in Redis.
#pragma once

#include "base/file_lock.hpp"
#include "cache/leases.hpp"

namespace pdftx::batch {

struct ResultLock {
    FileLock on_this_machine;
    cache::Lease on_all_machines;
};

/// Thread-safe.
class ResultLocks {
public:
    /// The folder must exist, and `leases` must outlive this.
    ResultLocks(const std::filesystem::path& cache_folder, cache::Leases& leases);

    /// Waits until no other process works on the result with this key. Throws Stopped and std::system_error.
    [[nodiscard]] ResultLock take(const std::string& key, const std::stop_token& stop);

private:
    std::filesystem::path lock_file_;
    cache::Leases& leases_;
};

}  // namespace pdftx::batch
