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

}  // namespace
}  // namespace pdftx::test
