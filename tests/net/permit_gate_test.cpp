#include "net/permit_gate.hpp"

#include <list>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "cache/redis.hpp"
#include "support/instant_clock.hpp"
#include "support/redis_server.hpp"

namespace pdftx::net {
namespace {

using namespace std::chrono_literals;

Verdict throttle(std::optional<Duration> wait = {}) {
    return {.action = Action::throttle, .wait = wait};
}

Verdict leaving(std::int64_t remaining, Duration reset_in) {
    return {.allowance = Allowance{remaining, reset_in}};
}

TEST(PermitGate, WithholdsDownToOneAndGrowsBack) {
    test::InstantClock clock;
    PermitGate gate({.ceiling = 3}, clock);
    for (int refusal = 0; refusal < 5; ++refusal) {
        gate.acquire({})->settle(throttle(1s));
    }
    EXPECT_EQ(gate.status().free, 1);
    for (int success = 0; success < 20; ++success) {
        gate.acquire({})->settle({});
    }
    EXPECT_EQ(gate.status().free, 3);
    EXPECT_EQ(clock.elapsed(), 5s);
    EXPECT_EQ(gate.status().total_wait, 5s);
}

TEST(PermitGate, ABurstOfRefusalsPausesNoLongerThanOne) {
    const auto pause_after = [](int refusals) {
        test::InstantClock clock;
        PermitGate gate({.ceiling = 10}, clock);
        std::list<Permit> held;
        while (std::ssize(held) < refusals) {
            held.push_back(*gate.acquire({}));
        }
        for (Permit& permit : held) {
            permit.settle(throttle());
        }
        EXPECT_EQ(gate.status().withheld, refusals);
        return gate.status().pause_left;
    };
    EXPECT_GT(pause_after(1), 0s);
    EXPECT_EQ(pause_after(8), pause_after(1));
}

TEST(PermitGate, KeepsAKnownRate) {
    test::InstantClock clock;
    PermitGate gate({.ceiling = 5, .requests_per_second = 0.5}, clock);
    for (int request = 0; request < 11; ++request) {
        gate.acquire({})->settle({});
    }
    EXPECT_EQ(clock.elapsed(), 20s);
}

TEST(PermitGate, CountsRequestsInFlightAgainstTheAllowance) {
    test::InstantClock clock;
    PermitGate gate({.ceiling = 5}, clock);
    const auto in_flight = gate.acquire({});
    gate.acquire({})->settle(leaving(2, 9s));
    const auto last = gate.acquire({});
    EXPECT_EQ(clock.elapsed(), 0s);
    EXPECT_TRUE(gate.acquire({}));
    EXPECT_EQ(clock.elapsed(), 9s);
}

TEST(PermitGate, APauseReachesOtherProcessesOfTheSameAccount) {
    const test::RedisServer server;
    cache::Redis redis({.url = server.url()});
    RedisPause ours(redis, "account");
    RedisPause theirs(redis, "account");
    RedisPause strangers(redis, "another");
    test::InstantClock clock;
    PermitGate({.shared_pause = &ours}, clock).acquire({})->settle(throttle(1h));
    EXPECT_FALSE(PermitGate({.shared_pause = &theirs}, clock).acquire({}, clock.now() + 30min));
    EXPECT_TRUE(PermitGate({.shared_pause = &strangers}, clock).acquire({}, clock.now()));
}

TEST(PermitGate, AStopEndsTheWait) {
    PermitGate gate({.ceiling = 1});
    const auto held = gate.acquire({});
    const std::jthread waiter([&gate](const std::stop_token& stop) { EXPECT_THROW(gate.acquire(stop), Stopped); });
    while (gate.status().waiting == 0) {
        std::this_thread::yield();
    }
}

TEST(PermitGate, NeverLeaksOrMintsAPermit) {
    test::InstantClock clock;
    PermitGate gate({.ceiling = 4}, clock);
    std::list<Permit> held;
    const std::vector<Verdict> verdicts = {{},
                                           {},
                                           {},
                                           leaving(0, 2s),
                                           leaving(3, 1s),
                                           throttle(),
                                           throttle(2s),
                                           {Action::retry},
                                           {.action = Action::retry, .overloaded = true},
                                           {Action::fail}};
    std::mt19937 random(1);
    for (int step = 0; step < 5000; ++step) {
        const auto move = random() % 12;
        if (move < 6 || held.empty()) {
            if (auto permit = gate.acquire({}, clock.now() + 1s)) {
                held.push_back(std::move(*permit));
            }
        } else {
            const auto permit = std::next(held.begin(), static_cast<int>(random() % held.size()));
            // Dropped, settled, or settled twice.
            for (auto times = random() % 3; times > 0; --times) {
                permit->settle(verdicts[random() % verdicts.size()]);
            }
            held.erase(permit);
        }
        const GateStatus status = gate.status();
        ASSERT_EQ(status.in_use, std::ssize(held));
        ASSERT_EQ(status.in_use + status.free + status.withheld, 4);
        ASSERT_GE(status.free, 0);
        ASSERT_LT(status.withheld, 4);
    }
    held.clear();
    for (int success = 0; success < 200; ++success) {
        gate.acquire({})->settle({});
    }
    EXPECT_EQ(gate.status().free, 4);
}

}  // namespace
}  // namespace pdftx::net
