// `pdftx retry`, and the settings that lie beside the failed list.
#include "harness/fixture.hpp"
#include "support/reserved_port.hpp"

namespace pdftx::test {
namespace {

struct Retry : EndToEnd {
    void SetUp() override { sandbox.write("in/deep/a.pdf", "not yet a PDF"); }
    void repair() const { sandbox.write("in/deep/a.pdf", numbered_pdf(1)); }
};

TEST_F(Retry, NeedsNoFlagsAndWorksFromAnyFolder) {
    EXPECT_EQ(translate({"--to", "ru", "--output-dir", "out"}).exit_code, 3);
    EXPECT_EQ(sandbox.run({"retry"}).exit_code, 3);
    repair();

    Sandbox elsewhere;
    elsewhere.environment = {"PDFTX_TO=ja", "PDFTX_OUTPUT_DIR=other"};
    const Finished run = elsewhere.run({"retry", sandbox / "failed_files.txt"});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_THAT(sandbox.files_in("out"), ElementsAre("deep/a.ru.pdf"));
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt"));
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt.settings"));
    EXPECT_EQ(sandbox.run({"retry"}).exit_code, 0);
}

TEST_F(Retry, FlagsOverride) {
    translate();
    repair();
    EXPECT_EQ(sandbox.run({"retry", "--to", "ja"}).exit_code, 0);
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("deep/a.ja.pdf"));
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt"));
}

TEST_F(Retry, JobsThatShareAListAreKeptApart) {
    for (const char* target : {"zh", "ja", "ru"}) {
        translate({"--to", target});
    }
    repair();
    EXPECT_EQ(translate({"--to", "zh"}).exit_code, 0);
    const Finished run = sandbox.run({"retry", "--json"});
    EXPECT_EQ(run.summary()["translated"], 2) << run;
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("deep/a.ja.pdf", "deep/a.ru.pdf", "deep/a.zh.pdf"));
}

TEST_F(Retry, OneBudgetCoversAllJobs) {
    translate({"--to", "ja"});
    translate({"--to", "ru"});
    repair();
    const int each = translate({"--dry-run"}).summary()["characters"];
    const Finished run = sandbox.run({"retry", "--json", "--max-chars", std::to_string(each + 1)});
    EXPECT_EQ(run.exit_code, 5) << run;
    EXPECT_EQ(run.summary()["characters"], each);
}

TEST_F(Retry, StoresNoSecretAndNoForce) {
    sandbox.environment = {"PDFTX_API_KEY=s3cret",
                           "PDFTX_REDIS=redis://:s3cret@127.0.0.1:" + std::to_string(ReservedPort().number())};
    translate({"--force"});
    EXPECT_THAT(sandbox.read("failed_files.txt.settings"),
                testing::AllOf(HasSubstr("libretranslate"), Not(HasSubstr("s3cret")), Not(HasSubstr("force"))));
}

TEST_F(Retry, FollowsAListThatWasEditedByHand) {
    translate();
    add_files(2);
    sandbox.write("failed_files.txt", "\xEF\xBB\xBF\"in/1.pdf\"\r\n\r\n");
    const Finished run = sandbox.run({"retry"});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("1.zh.pdf"));
}

TEST_F(Retry, TakesAListFromAnotherTool) {
    add_files(1);
    sandbox.write("todo.txt", "in/0.pdf\r\nin/deep/a.pdf\r\n");
    EXPECT_EQ(sandbox.run(Arguments{"retry", "todo.txt"} + service.flags()).exit_code, 3);
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("in/0.zh.pdf"));
    EXPECT_EQ(sandbox.read("todo.txt"), (sandbox / "in/deep/a.pdf").string() + "\n");
}

TEST_F(Retry, NamesAMissingListAndDamagedSettings) {
    EXPECT_EQ(sandbox.run({"retry", "nowhere.txt"}).exit_code, 2);
    translate();
    sandbox.write("failed_files.txt.settings", "rubbish");
    const Finished run = sandbox.run({"retry"});
    EXPECT_EQ(run.exit_code, 2);
    EXPECT_THAT(run.errors, HasSubstr("failed_files.txt.settings"));
}

}  // namespace
}  // namespace pdftx::test
