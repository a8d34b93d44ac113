// Nothing is paid for twice.
#include "harness/fixture.hpp"
#include "support/redis_server.hpp"

namespace pdftx::test {
namespace {

using Caching = EndToEnd;

TEST_F(Caching, ASecondRunMakesNoRequestAndTouchesNoResult) {
    add_files(3);
    const Finished first = translate();
    EXPECT_EQ(first.summary()["translated"], 3);
    EXPECT_EQ(first.summary()["pages"], 3);
    EXPECT_EQ(first.summary()["requests"], service.requests());
    const int requests = service.requests();
    const auto written = fs::last_write_time(sandbox / "translated/0.zh.pdf");

    const Finished second = translate({"--to", "ZH_cn"});
    EXPECT_EQ(second.exit_code, 0) << second;
    EXPECT_EQ(second.summary()["cached"], 3);
    EXPECT_EQ(service.requests(), requests);
    EXPECT_EQ(fs::last_write_time(sandbox / "translated/0.zh.pdf"), written);
}

TEST_F(Caching, CopiesAreTranslatedOnceAndAnotherTargetAgain) {
    for (const char* name : {"in/a.pdf", "in/b.pdf", "in/sub/c.pdf"}) {
        sandbox.write(name, numbered_pdf(0));
    }
    EXPECT_EQ(translate().summary()["cached"], 2);
    EXPECT_EQ(service.texts().size(), 2U);
    EXPECT_EQ(sandbox.read("translated/sub/c.zh.pdf"), sandbox.read("translated/a.zh.pdf"));

    EXPECT_EQ(translate({"--to", "ru"}).summary()["translated"], 1);
    EXPECT_EQ(service.texts().size(), 4U);
}

TEST_F(Caching, ADeletedResultComesBackWithoutARequestEvenIfItsStoredCopyIsGone) {
    add_files(1);
    translate();
    const int requests = service.requests();
    const std::string result = sandbox.read("translated/0.zh.pdf");

    fs::remove_all(sandbox / "translated");
    EXPECT_EQ(translate().file("0.pdf")["status"], "cached");
    EXPECT_EQ(sandbox.read("translated/0.zh.pdf"), result);

    fs::remove_all(sandbox / "translated");
    ASSERT_GT(fs::remove_all(sandbox / ".cache/pdftx/results"), 0U);
    EXPECT_EQ(translate().file("0.pdf")["status"], "translated");
    EXPECT_EQ(service.requests(), requests);
}

TEST_F(Caching, ARevisedFilePaysForItsChangedParagraphAlone) {
    sandbox.write("in/a.pdf", text_pdf({sentence(1), sentence(2)}));
    translate();
    sandbox.write("in/a.pdf", text_pdf({sentence(1), sentence(3)}));
    EXPECT_EQ(translate().summary()["cache_hits"], 1);
    EXPECT_THAT(service.texts(), ElementsAre(sentence(1), sentence(2), sentence(3)));
}

TEST_F(Caching, AColleagueWithTheSameRedisMakesNoRequest) {
    const RedisServer redis;
    add_files(3);
    translate({"--redis", redis.url(), "--redis-expiry", "1h"});
    const int requests = service.requests();
    EXPECT_NEAR(std::stoi(redis.cli({"ttl", redis.cli({"randomkey"})})), 3600, 300);

    const Finished run = translate({"--redis", redis.url(), "--cache-dir", "theirs", "--output-dir", "their results"});
    EXPECT_EQ(run.summary()["translated"], 3) << run;
    EXPECT_EQ(service.requests(), requests);
    EXPECT_EQ(text_of(sandbox / "their results/1.zh.pdf"), text_of(sandbox / "translated/1.zh.pdf"));
}

TEST_F(Caching, ARedisThatIsDownCostsOneWarning) {
    RedisServer redis;
    redis.stop();
    add_files(4);
    const Finished run = translate({"--redis", redis.url()});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_THAT(run.errors, HasSubstr("Redis"));
    EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1) << run;
}

TEST_F(Caching, ARedisClusterIsRefusedByName) {
    add_files(1);
    const ReservedPort bus;
    const RedisServer cluster({"--cluster-enabled", "yes", "--cluster-port", std::to_string(bus.number())});
    const Finished run = translate({"--redis", cluster.url()});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_THAT(run.errors, HasSubstr("Redis Cluster"));
}

TEST_F(Caching, AVariantThatTheServiceLacksIsSaidOnce) {
    add_files(1);
    EXPECT_THAT(translate({"--to", "ru-KZ"}).errors, HasSubstr("has no Russian (Kazakhstan)"));
    EXPECT_THAT(translate({"--to", "ru-KZ,ru-RU"}).errors, Not(HasSubstr("has no")));
}

}  // namespace
}  // namespace pdftx::test
