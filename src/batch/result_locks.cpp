#include "batch/result_locks.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "net/clock.hpp"

namespace pdftx::batch {
namespace {

/// A key's first digits are its position in the lock file. This many fit an offset.
constexpr std::size_t position_digits = 15;
constexpr int hexadecimal = 16;

}  // namespace

ResultLocks::ResultLocks(const std::filesystem::path& cache_folder, cache::Leases& leases)
    : lock_file_(cache_folder / "turns.lock"), leases_(leases) {
    // Made here to be as private as the rest of the cache. A failure shows when it is locked.
    const Descriptor created(::open(lock_file_.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR));
}

ResultLock ResultLocks::take(const std::string& key, const std::stop_token& stop) {
    const std::int64_t position = std::stoll(key.substr(0, position_digits), nullptr, hexadecimal);
    while (true) {
        if (std::optional<FileLock> lock = FileLock::try_to_take(lock_file_, position, position + 1)) {
            return {std::move(*lock), leases_.take("file:" + key, stop)};
        }
        net::real_clock().sleep_for(cache::Leases::poll_interval, stop);
    }
}

}  // namespace pdftx::batch
