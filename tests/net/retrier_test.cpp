#include "pdftx/net/retrier.hpp"

#include <gtest/gtest.h>

#include "pdftx/base/error.hpp"
#include "support/instant_clock.hpp"

namespace pdftx::net {
namespace {

using namespace std::chrono_literals;

struct RetrierTest : testing::Test {
    /// The last verdict repeats.
    Action run(const std::vector<Verdict>& script, const std::stop_token& stop = {}) {
        return retrier.run([&] { return script[std::min(attempts++, script.size() - 1)]; }, stop).action;
    }

    test::InstantClock clock;
    PermitGate gate{2, clock};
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
    EXPECT_EQ(gate.status().withheld, 1);
}

TEST_F(RetrierTest, ThrottlingIsFreeWhileOthersSucceed) {
    PermitGate wide(50, clock);
    Retrier shared(wide, {.retries = 1});
    const auto attempt = [&] {
        shared.run([] { return Verdict{}; }, {});
        return Verdict{++attempts < 10 ? Action::throttle : Action::accept};
    };
    EXPECT_EQ(shared.run(attempt, {}).action, Action::accept);
}

TEST_F(RetrierTest, EndsTheRunWhenNothingLaterCouldWork) {
    EXPECT_THROW(run({{Action::stop}}), RunError);
    EXPECT_THROW(run({{Action::stop_quota}}), QuotaError);
    EXPECT_THROW(run({{.action = Action::throttle, .wait = 5h}}), QuotaError);
    EXPECT_EQ(attempts, 3);
    EXPECT_EQ(gate.status().in_use, 0);
}

TEST_F(RetrierTest, EndsTheRunIfTheServiceNeverAnswered) {
    EXPECT_THROW(run({{.action = Action::retry, .contact = Contact::none}}), RunError);
}

TEST_F(RetrierTest, MakesNoAttemptAfterAStop) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(run({{}}, stop.get_token()), Stopped);
    EXPECT_EQ(attempts, 0);
}

}  // namespace
}  // namespace pdftx::net
