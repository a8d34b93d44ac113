#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <string>

namespace pdftx::batch {

/// One mutex for each key. Copies of a file take turns, so the first is translated and the others find it stored.
class KeyLocks {
public:
    class Guard {
    public:
        Guard(KeyLocks& locks, std::string key) : locks_(locks), key_(std::move(key)) {
            std::unique_lock lock(locks_.mutex_);
            locks_.released_.wait(lock, [this] { return locks_.held_.insert(key_).second; });
        }
        Guard(const Guard&) = delete;
        Guard& operator=(const Guard&) = delete;
        ~Guard() {
            const std::scoped_lock lock(locks_.mutex_);
            locks_.held_.erase(key_);
            locks_.released_.notify_all();
        }

    private:
        KeyLocks& locks_;
        std::string key_;
    };

private:
    std::mutex mutex_;
    std::condition_variable released_;
    std::set<std::string> held_;
};

}  // namespace pdftx::batch
