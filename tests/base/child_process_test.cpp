#include "base/child_process.hpp"

#include <csignal>

#include <gtest/gtest.h>

#include "support/temp_folder.hpp"

namespace pdftx {
namespace {

using namespace std::chrono_literals;

TEST(ChildProcess, GivesBothStreamsAndTheExitCode) {
    const test::TempFolder folder;
    const ProcessResult result = run_process({.arguments = {"sh", "-c", "echo $HOME; pwd >&2; exit 3"},
                                              .environment = {"HOME=/elsewhere"},
                                              .directory = folder.path()});
    EXPECT_EQ(result.output, "/elsewhere\n");
    EXPECT_EQ(result.errors, folder.path().string() + '\n');
    EXPECT_EQ(result.exit_code, 3);
}

TEST(ChildProcess, MovesMoreThanAPipeHolds) {
    const std::string input(3'000'000, 'x');
    EXPECT_TRUE(run_process({.arguments = {"cat"}}, input).output == input);
    EXPECT_EQ(run_process({.arguments = {"true"}}, input).exit_code, 0);
}

TEST(ChildProcess, ExchangesUntilItIsSignalled) {
    ChildProcess cat({.arguments = {"cat"}});
    EXPECT_EQ(cat.exchange("one\ntwo\n", '\n', 60s), "one");
    EXPECT_EQ(cat.exchange("", '\n', 60s), "two");
    EXPECT_EQ(cat.exchange("no end", '\n', 10ms), std::nullopt);
    cat.send_signal(SIGTERM);
    EXPECT_EQ(cat.finish().exit_code, 128 + SIGTERM);
}

TEST(ChildProcess, ThrowsForAMissingProgram) {
    EXPECT_THROW(run_process({.arguments = {"/no/such/program"}}), std::system_error);
}

TEST(ChildProcess, InheritsNoKey) {
    for (const char* name : {"DEEPL_AUTH_KEY", "PDFTX_REDIS", "HF_TOKEN", "HARMLESS"}) {
        ::setenv(name, "value", 1);
        EXPECT_EQ(run_process({.arguments = {"printenv", name}}).exit_code == 0, std::string_view(name) == "HARMLESS");
        ::unsetenv(name);
    }
}

}  // namespace
}  // namespace pdftx
