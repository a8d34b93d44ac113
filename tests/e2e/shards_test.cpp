// Several processes on one tree.
#include <csignal>
#include <set>

#include "harness/fixture.hpp"
#include "support/redis_server.hpp"

namespace pdftx::test {
namespace {

struct Shards : EndToEnd {
    [[nodiscard]] std::size_t texts_sent_twice() const {
        const std::vector<std::string> texts = service.texts();
        return texts.size() - std::set(texts.begin(), texts.end()).size();
    }
};

TEST_F(Shards, EveryFileIsInExactlyOne) {
    add_files(12);
    for (const char* shard : {"0/3", "1/3", "2/3"}) {
        const nlohmann::json summary = translate({"--shard", shard}).summary();
        EXPECT_GT(summary["translated"], 0);
        EXPECT_EQ(summary["cached"], 0);
    }
    EXPECT_EQ(sandbox.files_in("translated").size(), 12U);
}

TEST_F(Shards, OnlyRunsThatCouldTakeTheSameFilesAreTurnedAway) {
    add_files(12);
    service.hold_from(0);
    const auto first = sandbox.start(command({"--shard", "0/2"}));
    service.wait_for_requests(1);
    const auto try_beside = [&](const std::string& shard) {
        return sandbox.run(Arguments{"translate", "--files-from", "-", "--shard", shard} + service.flags()).exit_code;
    };
    EXPECT_EQ(try_beside("0/2"), 4);
    EXPECT_EQ(try_beside("0/1"), 4);
    EXPECT_EQ(try_beside("1/4"), 4);
    EXPECT_EQ(try_beside("1/2"), 0);
}

TEST_F(Shards, EachHasItsOwnFailedListAndRetryFindsThemAll) {
    add_files(12);
    translate({"--shard", "0/2", "--max-chars", "0"});
    translate({"--shard", "1/2", "--max-chars", "0"});
    EXPECT_EQ(
        std::ranges::count(sandbox.read("failed_files.0-of-2.txt") + sandbox.read("failed_files.1-of-2.txt"), '\n'),
        12);
    EXPECT_EQ(sandbox.run({"retry", "--json"}).summary()["translated"], 12);
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.0-of-2.txt"));
}

TEST_F(Shards, CopiesOfAFileAreTranslatedOnce) {
    for (int copy = 0; copy < 8; ++copy) {
        sandbox.write("in/" + std::to_string(copy) + ".pdf", numbered_pdf(0));
    }
    const nlohmann::json summary = translate().summary();
    EXPECT_EQ(summary["translated"], 1);
    EXPECT_EQ(summary["cached"], 7);
    EXPECT_EQ(texts_sent_twice(), 0U);
}

TEST_F(Shards, GnuParallelFinishesThroughRedisThoughAWorkerIsKilled) {
    // Copies fall into different shards, each with a cache of its own, as on three machines.
    for (int number = 0; number < 18; ++number) {
        sandbox.write("in/" + std::to_string(number) + ".pdf", numbered_pdf(number % 6));
    }
    const RedisServer redis;
    // The key tells the service which worker is asking.
    sandbox.write("worker",
                  "echo $$ > pid$1; export PDFTX_API_KEY=$1; shard=$1; shift\n"
                  "exec \"$@\" --shard $shard/3 --cache-dir cache$shard");
    sandbox.launcher = {"parallel", "--will-cite", "--jobs", "3", "--retries", "2", "--quote", "sh", "worker", "{}"};
    service.hold_from(0);
    const auto parallel =
        sandbox.start(command({"--redis", redis.url(), "--max-concurrent", "1", ":::", "0", "1", "2"}));
    service.wait_for_requests(1);
    const std::string pid_file = "pid" + nlohmann::json::parse(service.request(0).body)["api_key"].get<std::string>();
    const std::string victim = sandbox.read(pid_file);
    ASSERT_EQ(::kill(std::stoi(victim), SIGKILL), 0);
    service.release();

    const Finished run{parallel->finish()};
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_NE(sandbox.read(pid_file), victim);
    EXPECT_EQ(sandbox.files_in("translated").size(), 18U);
    for (const std::string& file : sandbox.files_in("translated")) {
        EXPECT_TRUE(is_sound(sandbox / "translated" / file)) << file;
    }
    EXPECT_LE(service.requests(), 6 + 1) << "one for each distinct file, and the one that was in flight";
}

}  // namespace
}  // namespace pdftx::test
