#include "batch/worker_pool.hpp"

#include <atomic>
#include <latch>
#include <set>
#include <thread>

#include <gmock/gmock.h>
#include <sys/resource.h>

namespace pdftx::batch {
namespace {

TEST(WorkerPool, DoesEachItemOnceWithAllWorkersAtATime) {
    constexpr int workers = 4;
    std::latch all_started(workers);
    std::vector<int> done(100);
    for_each_in_parallel(done.size(), workers, [&](std::size_t index) {
        if (index < workers) {
            all_started.arrive_and_wait();
        }
        ++done[index];
    });
    EXPECT_THAT(done, testing::Each(1));
}

TEST(WorkerPool, StartsSparesWhenAskedAndNoMoreThanItHas) {
    std::latch all_started(3);
    std::mutex mutex;
    std::set<std::thread::id> threads;
    WorkerPool pool(50, 1, 2);
    pool.run([&](std::size_t index) {
        pool.add_spare();
        if (index < 3) {
            all_started.arrive_and_wait();
        }
        const std::scoped_lock lock(mutex);
        threads.insert(std::this_thread::get_id());
    });
    EXPECT_EQ(threads.size(), 3);
}

TEST(Slots, BoundsTheWorkAtOnce) {
    Slots slots(2);
    std::atomic<int> working = 0;
    for_each_in_parallel(60, 8, [&](std::size_t) {
        slots.run([&] {
            EXPECT_LE(++working, 2);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            --working;
        });
    });
}

TEST(Slots, AWaiterSleepsUntilOneIsFree) {
    Slots slots(1);
    Slots::Slot held = slots.take();
    const std::jthread waiter([&slots] {
        const auto sleeps_so_far = [] {
            rusage usage{};
            getrusage(RUSAGE_THREAD, &usage);
            return usage.ru_nvcsw;
        };
        const long before = sleeps_so_far();
        const Slots::Slot slot = slots.take();
        EXPECT_LT(sleeps_so_far() - before, 10);
    });
    // A slow machine only gives a waiter that polls more time to show it.
    std::this_thread::sleep_for(std::chrono::milliseconds(400));
    held.reset();
}

TEST(Slots, GetsTheSlotBackFromWorkThatThrows) {
    Slots slots(1);
    EXPECT_THROW(slots.run([] { throw std::runtime_error("bad file"); }), std::runtime_error);
    EXPECT_EQ(slots.run([] { return 7; }), 7);
}

}  // namespace
}  // namespace pdftx::batch
