#include "pdftx/net/permit_gate.hpp"

#include <list>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "pdftx/base/error.hpp"
#include "support/instant_clock.hpp"

namespace pdftx::net {
namespace {

using namespace std::chrono_literals;

TEST(PermitGate, WithholdsDownToOneAndGrowsBack) {
    test::InstantClock clock;
    PermitGate gate(3, clock);
    for (int refusal = 0; refusal < 5; ++refusal) {
        gate.acquire({})->refused(1s);
    }
    EXPECT_EQ(gate.status().free, 1);
    for (int success = 0; success < 20; ++success) {
        gate.acquire({})->accepted();
    }
    EXPECT_EQ(gate.status().free, 3);
    EXPECT_EQ(clock.elapsed(), 5s);
}

TEST(PermitGate, AStopEndsTheWait) {
    PermitGate gate(1);
    const auto held = gate.acquire({});
    const std::jthread waiter([&gate](const std::stop_token& stop) { EXPECT_THROW(gate.acquire(stop), Stopped); });
    while (gate.status().waiting == 0) {
        std::this_thread::yield();
    }
}

TEST(PermitGate, NeverLeaksOrMintsAPermit) {
    test::InstantClock clock;
    PermitGate gate(4, clock);
    std::list<Permit> held;
    std::mt19937 random(1);
    for (int step = 0; step < 5000; ++step) {
        const auto move = random() % 12;
        if (move < 6 || held.empty()) {
            if (auto permit = gate.acquire({}, clock.now() + 1s)) {
                held.push_back(std::move(*permit));
            }
        } else {
            if (move == 6) {
                held.front().refused(2s);
            } else if (move > 7) {
                held.front().accepted();
            }
            held.pop_front();
        }
        const GateStatus status = gate.status();
        ASSERT_EQ(status.in_use, std::ssize(held));
        ASSERT_EQ(status.in_use + status.free + status.withheld, 4);
        ASSERT_GE(status.free, 0);
        ASSERT_LT(status.withheld, 4);
    }
}

}  // namespace
}  // namespace pdftx::net
