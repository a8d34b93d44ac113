#include "batch/worker_pool.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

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

void for_each_in_parallel(std::size_t count, int workers, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads(std::min<std::size_t>(workers, count));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        });
    }
}

}  // namespace pdftx::batch
