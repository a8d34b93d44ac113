// SIGHUP, as when an SSH session ends.
#include <csignal>

#include <fcntl.h>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

struct HangUp : EndToEnd {
    /// Returns once a request is in flight.
    std::unique_ptr<ChildProcess> start() {
        add_files(1);
        service.hold_from(0);
        auto process = sandbox.start(command({"--metrics-file", "metrics", "--log-file", "log"}));
        service.wait_for_requests(1);
        return process;
    }

    void expect_an_orderly_end(const Finished& run) const {
        EXPECT_EQ(run.exit_code, 128 + SIGHUP) << run;
        EXPECT_THAT(sandbox.read("failed_files.txt"), HasSubstr("0.pdf"));
        EXPECT_THAT(sandbox.read("metrics"), HasSubstr("\npdftx_running 0"));
        EXPECT_THAT(sandbox.read("log"), HasSubstr("interrupted"));
    }
};

TEST_F(HangUp, EndsTheRunInOrder) {
    const auto process = start();
    process->send_signal(SIGHUP);
    const Finished run{process->finish()};
    expect_an_orderly_end(run);
    EXPECT_EQ(run.summary()["unfinished"], 1);
}

TEST_F(HangUp, SoDoesAClosedTerminal) {
    Descriptor terminal(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
    ASSERT_EQ(::unlockpt(terminal.get()), 0);
    // The first terminal that a session's leader opens becomes its own.
    sandbox.launcher = {"setsid", "--wait", "sh", "-c", R"(exec "$@" <>"$0" >&0 2>&0)", ::ptsname(terminal.get())};
    const auto process = start();
    terminal.close();
    expect_an_orderly_end({process->finish()});
}

TEST_F(HangUp, IsIgnoredUnderNohup) {
    sandbox.launcher = {"nohup"};
    const auto process = start();
    process->send_signal(SIGHUP);
    service.release();
    const Finished run{process->finish()};
    EXPECT_EQ(run.exit_code, 0) << run;
}

}  // namespace
}  // namespace pdftx::test
