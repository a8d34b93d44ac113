#include "cache/paragraph_cache.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/log.hpp"
#include "support/redis_server.hpp"

namespace pdftx::cache {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// One person's caches.
struct Machine {
    explicit Machine(RedisSettings settings) : redis(std::move(settings)) {}

    void store(const std::string& key, const std::string& translation) {
        cache.store(std::vector<Paragraph>{{{key, key.size()}, translation}});
    }
    std::string find(const std::string& key) {
        return cache.find(std::vector<ParagraphKey>{{key, key.size()}}).at(0).value_or("miss");
    }

    test::TempFolder folder;
    Database database{folder.path()};
    Redis redis;
    ParagraphCache cache{database, &redis};
};

TEST(ParagraphCache, WorksWithoutRedisAndOutlivesTheRun) {
    const test::TempFolder folder;
    {
        Database database(folder.path());
        ParagraphCache(database).store(std::vector<Paragraph>{{{"a"}, "uno"}, {{"c"}, "'; --"}});
    }
    Database database(folder.path());
    EXPECT_THAT(ParagraphCache(database).find(std::vector<ParagraphKey>{{"a"}, {"b"}, {"c"}}),
                ElementsAre("uno", std::nullopt, "'; --"));
}

TEST(ParagraphCache, SharesThroughRedisAndKeepsALocalCopy) {
    test::RedisServer server;
    Machine({server.url()}).store("key", "a b\r\n%s");
    EXPECT_NEAR(std::stoi(server.cli({"TTL", "pdftx:v1:paragraph:key"})), 7 * 24 * 3600, 300);
    Machine colleague({server.url()});
    EXPECT_EQ(colleague.find("key"), "a b\r\n%s");
    server.stop();
    EXPECT_EQ(colleague.find("key"), "a b\r\n%s");
}

TEST(ParagraphCache, KeepsShortParagraphsLocal) {
    const test::RedisServer server;
    Machine machine({.url = server.url(), .expiry = 0s, .min_characters = 4});
    machine.store("abc", "short");
    machine.store("abcd", "long");
    EXPECT_EQ(server.cli({"KEYS", "*"}), "pdftx:v1:paragraph:abcd");
    EXPECT_EQ(server.cli({"TTL", "pdftx:v1:paragraph:abcd"}), "-1");
    EXPECT_EQ(machine.find("abc"), "short");
}

TEST(ParagraphCache, RefillsARedisThatComesBack) {
    test::RedisServer server;
    Machine machine({.url = server.url(), .retry_after = 0s});
    machine.store("before", "1");
    server.stop();
    machine.store("during", "2");
    server.start();
    EXPECT_EQ(machine.find("during"), "2");
    EXPECT_EQ(Machine({server.url()}).find("during"), "2");
}

TEST(Redis, LogsInAndSelectsTheDatabase) {
    const test::RedisServer server({"--user", "ann", "on", ">p@ss/1", "~*", "+@all"});
    const std::string host = "@127.0.0.1:" + std::to_string(server.port());
    Machine({"redis://ann:p%40ss%2F1" + host + "/3"}).store("key", "right");
    Machine({"redis://ann:wrong" + host + "/3"}).store("key", "wrong");
    EXPECT_EQ(server.cli({"-n", "3", "GET", "pdftx:v1:paragraph:key"}), "right");
}

TEST(Redis, ReusesItsConnectionAndReplacesAClosedOne) {
    const test::RedisServer server;
    Redis redis({server.url()});
    const std::vector<Redis::Command> who = {{"CLIENT", "ID"}};
    const auto first = redis.pipeline(who);
    ASSERT_TRUE(first);
    EXPECT_EQ(redis.pipeline(who), first);
    server.cli({"CLIENT", "KILL", "TYPE", "normal"});
    EXPECT_TRUE(redis.pipeline(who));
}

TEST(Redis, LeavesAHungServerAloneAfterOneWarning) {
    test::RedisServer server;
    Redis redis({.url = server.url(), .timeout = 100ms, .retry_after = 1h});
    const std::vector<Redis::Command> ping = {{"PING"}};
    server.freeze();
    int warnings = 0;
    const LogListener listener([&](const Message&) { ++warnings; });
    EXPECT_FALSE(redis.pipeline(ping));
    server.thaw();
    EXPECT_FALSE(redis.pipeline(ping));
    EXPECT_EQ(warnings, 1);
}

TEST(Redis, RefusesBadUrlsWithoutRepeatingThem) {
    for (const char* url : {"secret", "http://secret", "redis://:secret@", "redis://:secret@127.0.0.1:0",
                            "redis://:secret@127.0.0.1/x", "rediss://:secret@127.0.0.1"}) {
        EXPECT_THAT([&] { Redis({url}); },
                    testing::ThrowsMessage<UsageError>(testing::Not(testing::HasSubstr("secret"))));
    }
}

}  // namespace
}  // namespace pdftx::cache
