// There are more workers than cores, and a semaphore bounds those that compute. So a worker that waits for the
// network leaves its core to another, and neither the cores nor the service stand idle.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace pdftx::batch {

/// Not a std::counting_semaphore: libstdc++ 12's can miss a release and sleep for ever (GCC bug 104928).
class Slots {
    struct Release {
        void operator()(Slots* slots) const;
    };

public:
    using Slot = std::unique_ptr<Slots, Release>;

    explicit Slots(int count) : free_(count) {}

    /// Waits for a free one.
    [[nodiscard]] Slot take();

    /// Holds a slot while `work` runs.
    template <typename Work>
    auto run(const Work& work) {
        const Slot slot = take();
        return work();
    }

private:
    std::mutex mutex_;
    std::condition_variable released_;
    int free_;
};

/// Threads that work through the indices below `count`, starting them in order.
class WorkerPool {
public:
    WorkerPool(std::size_t count, int workers, int spares)
        : count_(count), workers_(workers), most_workers_(workers_ + spares) {}

    /// Calls `work`, which must not throw, once with each index, and returns when all is done. Call it once.
    void run(std::function<void(std::size_t)> work);

    /// Starts one more worker, if one is left and there is work for it. Call it from within `work`.
    void add_spare();

private:
    void start_worker();

    const std::size_t count_;
    const std::size_t workers_;
    std::function<void(std::size_t)> work_;
    std::atomic<std::size_t> next_ = 0;
    std::mutex mutex_;
    std::size_t most_workers_;
    std::size_t started_ = 0;
    std::vector<std::jthread> threads_;  ///< Last, so that they end first.
};

/// A pool without spares.
void for_each_in_parallel(std::size_t count, int workers, const std::function<void(std::size_t)>& work);

}  // namespace pdftx::batch
