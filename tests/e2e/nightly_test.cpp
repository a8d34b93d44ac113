// Budgets, reports and upkeep: what an unattended run relies on.
#include <thread>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using namespace std::chrono_literals;
using Nightly = EndToEnd;

TEST_F(Nightly, ADryRunForetellsTheBillAndWritesNothing) {
    add_files(3);
    sandbox.write("in/copy.pdf", numbered_pdf(0));
    sandbox.write("in/bad.pdf", "");
    const nlohmann::json foretold = translate({"--dry-run"}).summary();
    EXPECT_EQ(service.requests(), 0);
    EXPECT_FALSE(fs::exists(sandbox / "translated"));
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt"));

    const nlohmann::json real = translate().summary();
    for (const char* field : {"characters", "pages", "translated", "cached", "failed"}) {
        EXPECT_EQ(foretold[field], real[field]) << field;
    }
    fs::remove_all(sandbox / "translated");
    EXPECT_EQ(translate({"--dry-run"}).summary()["characters"], 0);
    EXPECT_FALSE(fs::exists(sandbox / "translated"));
}

TEST_F(Nightly, MaxCharsIsNeverExceededAndTheRestIsListed) {
    add_files(8);
    const int all = translate({"--dry-run"}).summary()["characters"];
    const Finished first = translate({"--max-chars", std::to_string(all / 2)});
    EXPECT_EQ(first.exit_code, 5) << first;
    const int spent = first.summary()["characters"];
    EXPECT_THAT(spent, testing::AllOf(testing::Gt(0), testing::Le(all / 2)));
    EXPECT_EQ(std::ranges::count(sandbox.read("failed_files.txt"), '\n'), first.summary()["unfinished"]);

    const Finished rest = sandbox.run({"retry", "--json"});
    EXPECT_EQ(rest.exit_code, 0) << rest;
    EXPECT_EQ(rest.summary()["characters"], all - spent);
}

TEST_F(Nightly, MaxDurationEndsAWaitAndListsTheRest) {
    add_files(3);
    service.set_fault(
        [](const HttpRequest&, int) { return HttpResponse{.status = 429, .headers = {{"Retry-After", "600"}}}; });
    const Finished run = translate({"--max-duration", "500ms"});
    EXPECT_EQ(run.exit_code, 5) << run;
    EXPECT_THAT(run.errors, HasSubstr("--max-duration"));
    EXPECT_EQ(std::ranges::count(sandbox.read("failed_files.txt"), '\n'), 3);
}

TEST_F(Nightly, MaxDurationKeepsTheReplyThatIsBeingPaidFor) {
    add_files(2);
    service.hold_from(0);
    const auto process =
        sandbox.start(command({"--max-duration", "2s", "--max-concurrent", "1", "--batch-chars", "150"}));
    service.wait_for_requests(1);
    std::this_thread::sleep_for(2500ms);
    service.release();
    EXPECT_EQ(process->finish().exit_code, 5);
    EXPECT_EQ(translate().exit_code, 0);
    EXPECT_EQ(std::ranges::count(service.texts(), service.texts().front()), 1);
}

TEST_F(Nightly, MinAgePassesOverFreshFilesAndLeavesThemListed) {
    add_files(2);
    fs::last_write_time(sandbox / "in/0.pdf", fs::file_time_type::clock::now() - 2h);
    sandbox.write("failed_files.txt", (sandbox / "in/1.pdf").string() + "\n");
    const Finished run = translate({"--min-age", "1h"});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.file("1.pdf")["status"], "skipped");
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("0.zh.pdf"));
    EXPECT_THAT(sandbox.read("failed_files.txt"), HasSubstr("1.pdf"));
}

TEST_F(Nightly, TheLogIsAppendedToEvenWhenQuiet) {
    add_files(1);
    const Arguments quiet = Arguments{"translate", "in", "--quiet", "--log-file", "logs/run.log"} + service.flags();
    const Finished run = sandbox.run(quiet);
    EXPECT_EQ(run.output + run.errors, "");
    sandbox.run(quiet);
    EXPECT_THAT(sandbox.read("logs/run.log"),
                testing::AllOf(HasSubstr("0.pdf: translated"), HasSubstr("0.pdf: cached"), HasSubstr("1 cached")));
    EXPECT_EQ(translate({"--log-file", "logs"}).exit_code, 2);
}

TEST_F(Nightly, MetricsAreRefreshedDuringTheRun) {
    add_files(1);
    service.hold_from(0);
    const auto process = sandbox.start(command({"--metrics-file", "run.prom", "--qps", "50"}));
    service.wait_for_requests(1);
    const auto shows_a_request = [&] {
        return fs::exists(sandbox / "run.prom") &&
               sandbox.read("run.prom").find("{state=\"in_use\"} 1\n") != std::string::npos;
    };
    for (int look = 0; look < 600 && !shows_a_request(); ++look) {
        std::this_thread::sleep_for(50ms);
    }
    EXPECT_TRUE(shows_a_request());
    service.release();

    const nlohmann::json summary = Finished{process->finish()}.summary();
    EXPECT_EQ(summary["permits"]["in_use"], 0);
    EXPECT_GT(summary["latency_seconds"], 0);
    EXPECT_THAT(sandbox.read("run.prom"), testing::AllOf(HasSubstr("\npdftx_running 0\n"),
                                                         HasSubstr("pdftx_files_total{status=\"translated\"} 1\n")));
}

TEST_F(Nightly, AReportThatCannotBeWrittenIsAnErrorButCostsNoResult) {
    add_files(2);
    sandbox.launcher = {"sh", "-c", R"(exec "$@" >/dev/full)", "sh"};
    for (const Finished& run : {translate(), sandbox.run({"cache", "stats"})}) {
        EXPECT_EQ(run.exit_code, 1) << run;
        EXPECT_THAT(run.errors, HasSubstr("standard output could not be written: No space left"));
    }
    EXPECT_EQ(sandbox.files_in("translated").size(), 2U);
}

TEST_F(Nightly, AFullDiskEndsTheRunLeavesNothingPartialAndCostsNothingTwice) {
    add_files(8);
    service.hold_from(0);
    const auto process = sandbox.start(command({"--max-concurrent", "1", "--jobs", "1"}));
    service.wait_for_requests(1);
    // The result log is written between a result's bytes and its name.
    const fs::path result_log = sandbox / "translated/.pdftx/results";
    fs::create_symlink("/dev/full", result_log);
    service.release();
    const Finished run{process->finish()};
    EXPECT_EQ(run.exit_code, 1) << run;
    EXPECT_THAT(run.errors, HasSubstr("No space left"));
    EXPECT_THAT(sandbox.files_in("translated"), IsEmpty());
    EXPECT_EQ(std::ranges::count(sandbox.read("failed_files.txt"), '\n'), 8);

    fs::remove(result_log);
    EXPECT_EQ(translate().exit_code, 0);
    EXPECT_EQ(service.texts().size(), 16U);
}

TEST_F(Nightly, ClearingFilesKeepsParagraphs) {
    add_files(2);
    translate();
    const int paid = service.requests();
    const auto stats = [&] { return nlohmann::json::parse(sandbox.run({"cache", "stats", "--json"}).output); };
    EXPECT_EQ(sandbox.run({"cache", "prune", "--older-than", "90d"}).exit_code, 0);
    EXPECT_EQ(stats()["files"]["entries"], 2);

    EXPECT_EQ(sandbox.run({"cache", "clear", "--files"}).exit_code, 0);
    EXPECT_EQ(stats()["files"]["entries"], 0);
    EXPECT_EQ(translate().summary()["translated"], 2);
    EXPECT_EQ(service.requests(), paid);

    EXPECT_EQ(sandbox.run({"cache", "clear", "--paragraphs"}).exit_code, 0);
    EXPECT_EQ(stats()["paragraphs"]["entries"], 0);
    EXPECT_EQ(stats()["files"]["entries"], 2);
}

TEST_F(Nightly, MistakesExitWithTwo) {
    add_files(1);
    for (const Arguments& mistake :
         {Arguments{"cache"}, Arguments{"cache", "prune"}, Arguments{"cache", "clear", "--older-than", "1d"},
          Arguments{"cache", "clear", "--dry-run"}, command({"--shard", "4/4"}), command({"--shard", "1"}),
          command({"--qps", "0"}), command({"--qps", "nan"}), command({"--max-chars", "-1"})}) {
        EXPECT_EQ(sandbox.run(mistake).exit_code, 2) << testing::PrintToString(mistake);
    }
}

}  // namespace
}  // namespace pdftx::test
