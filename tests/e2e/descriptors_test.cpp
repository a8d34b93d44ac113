// A low limit on open files slows a run down at worst.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using Descriptors = EndToEnd;

TEST_F(Descriptors, ASoftLimitIsRaised) {
    add_files(60);
    sandbox.launcher = {"prlimit", "--nofile=64:1024"};
    const Finished run = translate({"--max-concurrent", "30", "--jobs", "2"});
    EXPECT_EQ(run.summary()["translated"], 60) << run;
    EXPECT_THAT(run.errors, Not(HasSubstr("ulimit")));
}

TEST_F(Descriptors, AHardLimitIsSharedOut) {
    add_files(100);
    sandbox.launcher = {"prlimit", "--nofile=128"};
    const Finished run = translate({"--max-concurrent", "50", "--jobs", "50"});
    EXPECT_EQ(run.summary()["translated"], 100) << run;
    EXPECT_THAT(run.errors, HasSubstr("only 128 files may be open"));
}

TEST_F(Descriptors, ApertiumsPipesFitToo) {
    add_files(30);
    sandbox.launcher = {"prlimit", "--nofile=64"};
    const Finished run = sandbox.run({"translate", "in", "--json", "--max-concurrent", "50"});
    EXPECT_EQ(run.summary()["translated"], 30) << run;
}

TEST_F(Descriptors, WhereverTheyRunOutNoFileIsBlamed) {
    if (std::getenv("BINARY_UNDER_TEST") != nullptr) {
        GTEST_SKIP() << "a sanitizer needs descriptors of its own";
    }
    add_files(1);
    bool has_worked = false;
    for (int limit = 8; !has_worked && limit < 64; ++limit) {
        const std::string name = std::to_string(limit);
        sandbox.launcher = {"prlimit", "--nofile=" + name};
        const Finished run = translate({"--cache-dir", "cache" + name, "--output-dir", "out" + name});
        has_worked = run.exit_code == 0;
        EXPECT_TRUE(run.output.empty() || run.summary()["failed"] == run.summary()["unfinished"]) << limit << run;
        EXPECT_TRUE(has_worked || run.errors.find("Too many open files") != std::string::npos) << limit << run;
    }
    EXPECT_TRUE(has_worked);
}

}  // namespace
}  // namespace pdftx::test
