#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

struct Exclude : EndToEnd {
    Exclude() {
        add_files(1);
        sandbox.write("in/bad.pdf", "");
        sandbox.write("in/old/bad.pdf", "");
    }
};

TEST_F(Exclude, FilesAreNotTriedAndLeaveTheFailedList) {
    ASSERT_EQ(translate().summary()["failed"], 2);
    EXPECT_EQ(translate({"--exclude", "bad.pdf", "--dry-run"}).summary()["failed"], 0);
    EXPECT_EQ(translate({"--exclude", "/bad.pdf"}).summary()["failed"], 1);
    EXPECT_EQ(sandbox.read("failed_files.txt"), (sandbox / "in/old/bad.pdf").string() + "\n");
    EXPECT_EQ(translate({"--exclude", "/bad.pdf", "--exclude", "old/"}).exit_code, 0);
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt"));
}

TEST_F(Exclude, AnotherJobKeepsItsPlaceOnTheList) {
    translate({"--to", "ru"});
    EXPECT_EQ(translate({"--exclude", "bad.pdf"}).exit_code, 0);
    EXPECT_EQ(sandbox.run({"retry", "--json"}).summary()["failed"], 2);
}

TEST_F(Exclude, RetryTakesItToo) {
    translate();
    EXPECT_EQ(sandbox.run({"retry", "--json", "--exclude", "old/"}).summary()["failed"], 1);
    EXPECT_EQ(sandbox.run({"retry", "--exclude", "bad.*"}).exit_code, 0);
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt"));
}

TEST_F(Exclude, ComesFromTheConfigFileOrAVariableAndServesEveryCommand) {
    EXPECT_EQ(translate({"--config", sandbox.write("c.toml", R"(exclude = ["/bad.pdf", "old"])")}).exit_code, 0);
    sandbox.environment = {"PDFTX_EXCLUDE=*.pdf\n!0.pdf"};
    EXPECT_EQ(translate().summary()["cached"], 1);
    for (const char* name : {"export", "terms"}) {
        const Finished run = sandbox.run(Arguments{name, "in", "--json", "--output", "o.csv"} + service.flags());
        EXPECT_EQ(run.summary()["sources"], 1) << run;
    }
}

TEST_F(Exclude, EachNamedFolderIsATopAndNamedFilesGoByTheirNames) {
    sandbox.write("more/bad.pdf", "");
    sandbox.write("far/away/worse.pdf", "");
    const Finished run =
        translate({"--exclude", "/bad.pdf", "--exclude", "more", "--exclude", "w*", "more", "far/away/worse.pdf"});
    EXPECT_EQ(run.summary()["failed"], 1) << run;
    EXPECT_EQ(run.file("old/bad.pdf")["status"], "failed");
}

}  // namespace
}  // namespace pdftx::test
