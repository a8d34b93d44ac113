// There are more workers than cores, and a semaphore bounds those that compute. So a worker that waits for the
// network leaves its core to another, and neither the cores nor the service stand idle.
#pragma once

#include <cstddef>
#include <functional>
#include <semaphore>

namespace pdftx::batch {

class CpuSlots {
public:
    explicit CpuSlots(int count) : free_(count) {}

    /// Waits for a slot, and holds it while `work` runs.
    template <typename Work>
    auto run(const Work& work) {
        acquire();
        const Release release{free_};
        return work();
    }

private:
    void acquire();

    struct Release {
        std::counting_semaphore<>& semaphore;
        ~Release() { semaphore.release(); }
    };

    std::counting_semaphore<> free_;
};

/// Calls `work`, which must not throw, once with each index below `count`, starting them in order.
void for_each_in_parallel(std::size_t count, int workers, const std::function<void(std::size_t)>& work);

}  // namespace pdftx::batch
