// How runs pace themselves, speak and end.
#include <csignal>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using Runs = EndToEnd;

/// For --batch-chars, so that no two files share a request.
constexpr const char* one_file = "150";

TEST_F(Runs, RequestsInFlightReachTheCeilingAndStayBelowIt) {
    add_files(12);
    service.hold_from(0);
    const auto process = sandbox.start(command({"--max-concurrent", "3", "--jobs", "4", "--batch-chars", one_file}));
    service.wait_for_requests(3);
    service.release();
    EXPECT_EQ(Finished{process->finish()}.summary()["translated"], 12);
    EXPECT_EQ(service.peak_in_flight(), 3);
}

TEST_F(Runs, SmallFilesShareRequestsAndEachIsChargedItsOwnText) {
    constexpr int files = 70;
    add_files(files);
    const Finished run = translate();
    EXPECT_EQ(run.summary()["translated"], files) << run;
    EXPECT_EQ(run.summary()["requests"], service.requests());
    EXPECT_LT(service.requests(), files);
    EXPECT_EQ(service.texts().size(), 2 * files);
    for (int number = 0; number < files; ++number) {
        EXPECT_EQ(run.file(std::to_string(number) + ".pdf")["characters"],
                  sentence(2 * number).size() + sentence((2 * number) + 1).size());
    }
}

TEST_F(Runs, RefusalsAndServerErrorsAreRetried) {
    add_files(1);
    service.set_fault([](const HttpRequest&, int number) {
        return number < 2 ? std::optional(HttpResponse{.status = number == 0 ? 429 : 502}) : std::nullopt;
    });
    const Finished run = translate();
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.summary()["retries"], 2);
}

TEST_F(Runs, ABadKeyEndsTheRunAndListsWhatIsLeft) {
    add_files(30);
    sandbox.environment = {"PDFTX_API_KEY=s3cret"};
    service.set_fault([](const HttpRequest&, int) { return HttpResponse{403, R"({"error":"Invalid API key"})"}; });
    const Finished run = translate({"--verbose"});
    EXPECT_EQ(run.exit_code, 1) << run;
    EXPECT_LE(service.requests(), 5);
    EXPECT_EQ(std::ranges::count(sandbox.read("failed_files.txt"), '\n'), 30);
    EXPECT_THAT(run.output + run.errors, Not(HasSubstr("s3cret")));
}

TEST_F(Runs, ASecondRunOnTheSameOutputFolderIsTurnedAway) {
    add_files(1);
    service.hold_from(0);
    const auto first = sandbox.start(command());
    service.wait_for_requests(1);
    EXPECT_EQ(translate().exit_code, 4);
    service.release();
    EXPECT_EQ(first->finish().exit_code, 0);
}

struct Signals : EndToEnd, testing::WithParamInterface<int> {};

TEST_P(Signals, TheSameCommandResumes) {
    add_files(6);
    service.hold_from(1);
    const auto process = sandbox.start(command({"--max-concurrent", "1", "--jobs", "1", "--batch-chars", one_file}));
    service.wait_for_requests(2);
    process->send_signal(GetParam());
    EXPECT_EQ(process->finish().exit_code, 128 + GetParam());
    if (GetParam() != SIGKILL) {
        EXPECT_THAT(sandbox.read("failed_files.txt"), HasSubstr("5.pdf"));
    }
    for (const std::string& file : sandbox.files_in("translated")) {
        EXPECT_TRUE(is_sound(sandbox / "translated" / file)) << file;
    }

    const std::string paid_for = service.texts().front();
    service.release();
    EXPECT_EQ(translate().exit_code, 0);
    EXPECT_EQ(sandbox.files_in("translated").size(), 6U);
    EXPECT_EQ(std::ranges::count(service.texts(), paid_for), 1);
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt"));
}

INSTANTIATE_TEST_SUITE_P(Runs, Signals, testing::Values(SIGINT, SIGTERM, SIGKILL));

TEST_F(Runs, QuietSaysNothingUnlessSomethingFails) {
    add_files(1);
    const Arguments quiet = Arguments{"translate", "in", "--quiet"} + service.flags();
    const Finished good = sandbox.run(quiet);
    EXPECT_EQ(good.output + good.errors, "");
    sandbox.write("in/bad.pdf", "");
    EXPECT_THAT(sandbox.run(quiet).errors, HasSubstr("bad.pdf"));
}

TEST_F(Runs, OnlyATerminalGetsTheProgressLine) {
    add_files(1);
    const std::string line =
        "'" + pdftx_binary().string() + "' translate in --service libretranslate --endpoint " + service.flags().back();
    const ProcessResult terminal = run_process({.arguments = {"script", "--quiet", "--command", line, "/dev/null"},
                                                .environment = {"HOME=" + sandbox.path().string(), "TERM=xterm"},
                                                .directory = sandbox.path(),
                                                .inherit_environment = false});
    EXPECT_THAT(terminal.output, HasSubstr("0/1 files, ETA"));
    EXPECT_EQ(translate().errors, "");
}

TEST(Usage, MistakesExitWithTwoAndNameTheMistake) {
    const Sandbox sandbox;
    const std::map<std::string, Arguments> mistakes = {
        {"name a command", {}},
        {"name the files", {"translate"}},
        {"nowhere", {"translate", "nowhere"}},
        {"--max-concurent", {"translate", ".", "--max-concurent", "3"}},
        {"--to", {"translate", ".", "--to", "!!"}},
        {"both Spanish", {"translate", ".", "--from", "es"}},
    };
    for (const auto& [expected, arguments] : mistakes) {
        const Finished run = sandbox.run(arguments);
        EXPECT_EQ(run.exit_code, 2) << run;
        EXPECT_THAT(run.errors, HasSubstr(expected));
    }
}

TEST(Usage, HelpVersionAndAnEmptyFolderSucceed) {
    const Sandbox sandbox;
    EXPECT_THAT(sandbox.run({"translate", "--help"}).output, HasSubstr("--max-concurrent"));
    EXPECT_THAT(sandbox.run({"--version"}).output, testing::StartsWith("pdftx "));
    EXPECT_EQ(sandbox.run({"translate", "."}).exit_code, 0);
}

}  // namespace
}  // namespace pdftx::test
