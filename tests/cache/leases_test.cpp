#include "cache/leases.hpp"

#include <csignal>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "support/redis_server.hpp"

namespace pdftx::cache {
namespace {

using namespace std::chrono_literals;
using Names = std::vector<std::string>;

constexpr const char* key_of_a = "pdftx:v1:lease:a";

struct LeasesTest : testing::Test {
    test::RedisServer server;
    Redis redis{{.url = server.url(), .timeout = 1min, .retry_after = 0s}};
    Leases mine{&redis, 1h};
    Leases theirs{&redis, 1h};
};

TEST_F(LeasesTest, GivesEachNameToOneHolderUntilItIsReleased) {
    {
        const Lease first = theirs.try_take(Names{"a", "c"});
        const Lease second = mine.try_take(Names{"c", "b", "a"});
        EXPECT_TRUE(first.holds("a") && first.holds("c") && second.holds("b"));
        EXPECT_FALSE(second.holds("a") || second.holds("c"));
        EXPECT_GT(std::stoi(server.cli({"PTTL", key_of_a})), 0);
    }
    EXPECT_EQ(server.cli({"DBSIZE"}), "0");
}

TEST_F(LeasesTest, OutwaitsAKilledHolder) {
    const auto die_holding = [this] {
        Redis own({server.url()});
        Leases doomed(&own, 500ms);
        const Lease lease = doomed.take("a", {});
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(die_holding(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(mine.take("a", {}).holds("a"));
    EXPECT_EQ(server.cli({"INFO", "stats"}).find("expired_keys:0"), std::string::npos);
}

TEST_F(LeasesTest, RenewsEvenAfterRedisRestarts) {
    Leases brief(&redis, 600ms);
    const Lease lease = brief.take("a", {});
    server.stop();
    server.start();
    int tries = 0;
    while (server.cli({"EXISTS", key_of_a}) != "1") {
        ASSERT_LT(++tries, 1000);
        std::this_thread::sleep_for(20ms);
    }
}

TEST_F(LeasesTest, DoesNotReleaseWhatHasPassedToAnother) {
    std::optional<Lease> lapsed = mine.take("a", {});
    server.cli({"DEL", key_of_a});
    const Lease successor = theirs.take("a", {});
    lapsed.reset();
    EXPECT_FALSE(mine.try_take(Names{"a"}).holds("a"));
}

TEST_F(LeasesTest, AStopEndsTheWait) {
    const Lease held = theirs.take("a", {});
    const std::jthread waiter(
        [this](const std::stop_token& stop) { EXPECT_THROW((void)mine.take("a", stop), Stopped); });
    std::this_thread::sleep_for(20ms);
}

TEST_F(LeasesTest, GrantsEverythingWithoutAWorkingRedis) {
    EXPECT_TRUE(Leases(nullptr).take("a", {}).holds("a"));
    server.cli({"CONFIG", "SET", "maxmemory", "1"});
    EXPECT_TRUE(mine.try_take(Names{"a"}).holds("a"));
    server.stop();
    EXPECT_TRUE(mine.try_take(Names{"a"}).holds("a"));
}

}  // namespace
}  // namespace pdftx::cache
