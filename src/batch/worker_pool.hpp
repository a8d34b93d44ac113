// There are more workers than cores, and a semaphore bounds those that compute. So a worker that waits for the
// network leaves its core to another, and neither the cores nor the service stand idle.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>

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

/// Calls `work`, which must not throw, once with each index below `count`, starting them in order.
void for_each_in_parallel(std::size_t count, int workers, const std::function<void(std::size_t)>& work);

}  // namespace pdftx::batch
