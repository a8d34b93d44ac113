#include "net/retrier.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "support/instant_clock.hpp"

namespace pdftx::net {
namespace {

using namespace std::chrono_literals;

Verdict unreachable() {
    return {.action = Action::retry, .contact = Contact::none, .unavailable = true};
}

struct RetrierTest : testing::Test {
    /// The last verdict repeats.
    Action run(const std::vector<Verdict>& script, const std::stop_token& stop = {}) {
        return retrier.run([&] { return script[std::min(attempts++, script.size() - 1)]; }, stop).action;
    }

    test::InstantClock clock;
    PermitGate gate{{.ceiling = 2}, clock};
    Retrier retrier{gate, {.retries = 3}};
    std::size_t attempts = 0;
};

TEST(Backoff, DoublesUpToTheCapWithJitter) {
    EXPECT_EQ(backoff({}, 0, 1), 500ms);
    EXPECT_EQ(backoff({}, 2, 1), 2s);
    EXPECT_EQ(backoff({}, 2, 0), 1s);
    EXPECT_EQ(backoff({}, 5000, 1), 30s);
}

TEST_F(RetrierTest, BacksOffAndThenGivesUp) {
    EXPECT_EQ(run({{Action::retry}}), Action::fail_whole);
    EXPECT_EQ(attempts, 4);
    EXPECT_GE(clock.elapsed(), 1750ms);
    EXPECT_LE(clock.elapsed(), 3500ms);
}

TEST_F(RetrierTest, WaitsAsLongAsAsked) {
    EXPECT_EQ(run({{.action = Action::throttle, .wait = 7s}, {}}), Action::accept);
    EXPECT_EQ(clock.elapsed(), 7s);
}

TEST_F(RetrierTest, ThrottlingUsesNoRetries) {
    std::vector<Verdict> script(20, {Action::throttle});
    script.emplace_back();
    EXPECT_EQ(run(script), Action::accept);
    const TrafficStatus status = retrier.status();
    EXPECT_EQ(status.attempts, 21);
    EXPECT_EQ(status.throttled, 20);
    EXPECT_EQ(status.retries, 20);
    EXPECT_EQ(status.accepted, 1);
}

TEST_F(RetrierTest, EndlessThrottlingIsASpentQuota) {
    EXPECT_THROW(run({{Action::throttle}}), QuotaError);
    EXPECT_GT(clock.elapsed(), 30min);
    EXPECT_LT(clock.elapsed(), 31min);
}

TEST_F(RetrierTest, NothingIsSentAfterABadKey) {
    EXPECT_THROW(run({{Action::stop}}), RunError);
    EXPECT_THROW(run({{}}), RunError);
    EXPECT_EQ(attempts, 1);
    EXPECT_EQ(gate.status().in_use, 0);
}

TEST_F(RetrierTest, ASpentQuotaEndsTheRun) {
    EXPECT_THROW(run({{Action::stop_quota}}), QuotaError);
}

TEST_F(RetrierTest, AWaitOfHoursEndsTheRun) {
    EXPECT_THROW(run({{.action = Action::throttle, .wait = 5h}}), QuotaError);
    EXPECT_EQ(clock.elapsed(), 0s);
}

TEST_F(RetrierTest, TheLastReplyOfADailyAllowanceIsKept) {
    EXPECT_EQ(run({{.allowance = Allowance{0, 5h}}}), Action::accept);
    EXPECT_THROW(run({{}}), QuotaError);
    EXPECT_EQ(clock.elapsed(), 0s);
}

TEST_F(RetrierTest, AServiceThatNeverAnsweredGetsAMinute) {
    EXPECT_THROW(run({unreachable()}), RunError);
    EXPECT_EQ(clock.elapsed(), 1min);
}

TEST_F(RetrierTest, AnOutageIsWaitedOutUpToTheLimit) {
    run({{}});
    EXPECT_THROW(run({unreachable()}), RunError);
    EXPECT_EQ(clock.elapsed(), 30min);
}

TEST_F(RetrierTest, TheSameErrorForDifferentRequestsIsAnOutage) {
    EXPECT_EQ(run({{Action::retry}}), Action::fail_whole);
    EXPECT_EQ(run({{Action::retry}}), Action::fail_whole);
    std::vector<Verdict> script(40, {Action::retry});
    script.emplace_back();
    EXPECT_EQ(run(script), Action::accept);
    EXPECT_FALSE(retrier.status().outage);
}

TEST(OutageWatch, OneRequestAtATimeProbes) {
    test::InstantClock clock;
    OutageWatch watch(clock);
    const auto fail = [&watch] {
        OutageWatch::Record record;
        watch.failed(record, unreachable(), [](int, Duration) { return 1s; });
    };
    while (!watch.outage()) {
        fail();
    }
    std::atomic<int> probing = 0;
    std::vector<std::jthread> workers(4);
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            for (int probe = 0; probe < 25; ++probe) {
                const OutageWatch::Turn turn = watch.await_turn({});
                EXPECT_EQ(++probing, 1);
                std::this_thread::yield();
                fail();
                --probing;
            }
        });
    }
    workers.clear();
    EXPECT_EQ(watch.outage(), 100s);
}

TEST_F(RetrierTest, ARequestThatFailsWhileOthersSucceedFailsAlone) {
    const auto attempt = [&] {
        if (++attempts <= 3) {
            retrier.run([] { return Verdict{}; }, {});
        }
        return Verdict{.action = Action::retry, .unavailable = true};
    };
    EXPECT_EQ(retrier.run(attempt, {}).action, Action::fail_whole);
    EXPECT_EQ(run({{}}), Action::accept);
}

TEST_F(RetrierTest, MeasuresTheLatencyOfAcceptedRequests) {
    for (const Duration latency : {1s, 3s}) {
        retrier.run(
            [&] {
                clock.sleep_for(latency, {});
                return Verdict{};
            },
            {});
    }
    EXPECT_EQ(retrier.status().mean_latency(), 2s);
    EXPECT_EQ(retrier.status().longest_latency, 3s);
}

TEST_F(RetrierTest, MakesNoAttemptAfterAStop) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(run({{}}, stop.get_token()), Stopped);
    EXPECT_EQ(attempts, 0);
}

}  // namespace
}  // namespace pdftx::net
