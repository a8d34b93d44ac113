#include "batch/worker_pool.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace pdftx::batch {

Slots::Slot Slots::take() {
    std::unique_lock lock(mutex_);
    released_.wait(lock, [this] { return free_ > 0; });
    --free_;
    return Slot(this);
}

void Slots::Release::operator()(Slots* slots) const {
    const std::scoped_lock lock(slots->mutex_);
    ++slots->free_;
    slots->released_.notify_one();
}

void WorkerPool::run(std::function<void(std::size_t)> work) {
    work_ = std::move(work);
    std::unique_lock lock(mutex_);
    while (started_ < std::min(workers_, count_)) {
        start_worker();
    }
    // Only a worker adds another, so none can come once all have ended.
    while (!threads_.empty()) {
        std::vector<std::jthread> running = std::exchange(threads_, {});
        lock.unlock();
        running.clear();
        lock.lock();
    }
}

void WorkerPool::add_spare() {
    const std::scoped_lock lock(mutex_);
    try {
        if (started_ < most_workers_ && next_ < count_) {
            start_worker();
        }
    } catch (const std::system_error&) {
        most_workers_ = started_;  // The machine has no more threads, and the work needs none.
    }
}

void WorkerPool::start_worker() {
    threads_.emplace_back([this] {
        for (std::size_t index = next_++; index < count_; index = next_++) {
            work_(index);
        }
    });
    ++started_;
}

void for_each_in_parallel(std::size_t count, int workers, const std::function<void(std::size_t)>& work) {
    WorkerPool(count, workers, 0).run(work);
}

}  // namespace pdftx::batch
