#include "batch/worker_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

namespace pdftx::batch {

Slots::Slot Slots::take() {
    // libstdc++ 12 can miss a release and sleep for ever in acquire() (GCC bug 104928), so wait in short spells.
    constexpr std::chrono::milliseconds spell{20};
    while (!free_.try_acquire_for(spell)) {
    }
    return Slot(&free_);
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
