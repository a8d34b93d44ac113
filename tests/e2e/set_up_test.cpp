// Several targets, the glossary and `doctor`.
#include "harness/fixture.hpp"
#include "support/redis_server.hpp"
#include "support/reserved_port.hpp"

namespace pdftx::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using SetUps = EndToEnd;

TEST_F(SetUps, EachOfSeveralTargetsIsMadeWithItsOwnTerms) {
    sandbox.write("in/a.pdf", text_pdf({"The barge waits at the lock until the water has risen."}));
    sandbox.write("terms.csv", "lock,船闸,zh\nlock,шлюз,ru\n");
    const Arguments flags = {"--to", "zh, RU,zh-CN", "--glossary", "terms.csv"};
    const int foretold = translate(flags + Arguments{"--dry-run"}).summary()["characters"];
    EXPECT_EQ(translate(flags).summary()["characters"], foretold);
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("a.ru.pdf", "a.zh.pdf"));
    EXPECT_THAT(text_of(sandbox / "translated/a.zh.pdf"), HasSubstr("船闸"));

    sandbox.write("terms.csv", "lock,船闸,zh\nlock,затвор,ru\n");
    const nlohmann::json edited = translate(flags).summary();
    EXPECT_EQ(edited["cached"], 1);
    EXPECT_EQ(edited["requests"], 0);
    EXPECT_THAT(text_of(sandbox / "translated/a.ru.pdf"), HasSubstr("затвор"));
}

TEST_F(SetUps, AGlossaryThatCannotApplyIsRefused) {
    add_files(1);
    EXPECT_EQ(translate({"--glossary", "none.csv"}).exit_code, 2);
    EXPECT_EQ(translate({"--glossary", sandbox.write("terms.csv", "a,b"), "--service", "pdftranslator"}).exit_code, 2);
}

TEST_F(SetUps, TheDoctorShowsOriginsAndNoSecret) {
    const RedisServer redis;
    sandbox.environment = {"PDFTX_API_KEY=s3cret", "PDFTX_REDIS=" + redis.url()};
    sandbox.write("my.toml", "to = ['ja', 'ru']");
    const Finished run = sandbox.run(Arguments{"doctor", "--config", "my.toml"} + service.flags());
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_THAT(run.output, AllOf(ContainsRegex("ja,ru +to in my.toml, line 1"), HasSubstr("PDFTX_API_KEY"),
                                  HasSubstr(fake_translation("Hello", "ja")), Not(HasSubstr("s3cret"))));
    EXPECT_EQ(service.requests(), 1);
}

TEST_F(SetUps, TheDoctorSaysHowToFixEachFailure) {
    service.set_fault([](const HttpRequest&, int) { return HttpResponse{.status = 403}; });
    sandbox.environment = {"FONTCONFIG_FILE=" +
                           sandbox.write("fonts.conf", "<fontconfig><dir>none</dir></fontconfig>").string()};
    const std::string redis = "redis://:s3cret@127.0.0.1:" + std::to_string(ReservedPort().number());
    const Finished run =
        sandbox.run(Arguments{"doctor", "--redis", redis, "--cache-dir", "fonts.conf/x"} + service.flags());
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.output + run.errors,
                AllOf(HasSubstr("PDFTX_API_KEY"), HasSubstr("check --redis with its password"),
                      HasSubstr("install fonts-noto-cjk"), HasSubstr("--cache-dir names"), Not(HasSubstr("s3cret"))));
}

}  // namespace
}  // namespace pdftx::test
