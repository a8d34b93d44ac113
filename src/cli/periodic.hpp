#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <thread>

namespace pdftx::cli {

/// Calls `work` now and after every interval, until the thread is dropped.
inline std::jthread every(std::chrono::milliseconds interval, std::function<void()> work) {
    return std::jthread([interval, work = std::move(work)](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any woken_by_stop;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
            work();
            woken_by_stop.wait_for(lock, stop, interval, [] { return false; });
        }
    });
}

}  // namespace pdftx::cli
