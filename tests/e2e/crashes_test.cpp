// One file costs one file. The faults are real ones inside qpdf's calls: see faults/faulty_qpdf.cpp.
#include <csignal>
#include <fstream>
#include <latch>
#include <thread>

#include "harness/fixture.hpp"
#include "harness/own_mounts.hpp"
#include "support/reserved_port.hpp"

namespace pdftx::test {
namespace {

using namespace std::chrono_literals;

std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

bool eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 1min;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

struct Crashes : EndToEnd {
    Crashes() {
        // A sanitizer must let another library be loaded first, and let a crash be one.
        sandbox.environment = {"LD_PRELOAD=" FAULTY_QPDF,
                               "ASAN_OPTIONS=verify_asan_link_order=0:handle_segv=0:handle_sigbus=0"};
    }

    void add_faulty(const std::string& name, const std::string& fault) const {
        sandbox.write("in/" + name, make_pdf({"BT /F1 12 Tf 30 240 Td (" + sentence(900) + ") Tj ET"},
                                             {.trailer = "/Fault /" + fault}));
    }

    [[nodiscard]] std::size_t faults() const {
        return fs::exists(sandbox / "faults.log") ? occurrences(sandbox.read("faults.log"), "\n") : 0;
    }

    /// Those that work in the sandbox, each with its parent.
    [[nodiscard]] std::map<int, int> processes() const {
        std::map<int, int> found;
        for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
            std::error_code gone;
            std::string status;
            if (fs::equivalent(entry.path() / "cwd", sandbox.path(), gone) &&
                std::getline(std::ifstream(entry.path() / "stat"), status)) {
                found[std::stoi(status)] = std::stoi(status.substr(status.rfind(") ") + 4));
            }
        }
        return found;
    }

    void signal_the_worker(int signal) const {
        const std::map<int, int> all = processes();
        const auto worker =
            std::ranges::find_if(all, [&](const auto& process) { return all.contains(process.second); });
        ASSERT_NE(worker, all.end());
        ASSERT_EQ(::kill(worker->first, signal), 0);
    }

    /// in/scan.pdf, and a Tesseract that starts a program of its own and never answers.
    void add_scan_that_hangs_tesseract(const std::string& program = "sleep 600") {
        sandbox.write("in/scan.pdf", make_pdf({"400 0 0 300 0 0 cm /Picture Do"}));
        fs::permissions(sandbox.write("bin/tesseract", "#!/bin/sh\ncase $1 in --*) echo eng; exit;; esac\n" + program +
                                                           " | { touch hanging; sleep 600; }\n"),
                        fs::perms::owner_all);
        sandbox.launcher = {"env", "PATH=" + (sandbox / "bin").string() + ":" + std::getenv("PATH")};
    }

    [[nodiscard]] std::size_t characters_received() const {
        std::size_t characters = 0;
        for (int number = 0; number < service.requests(); ++number) {
            const nlohmann::json body = nlohmann::json::parse(service.request(number).body);
            for (const nlohmann::json& text : body["q"]) {
                characters += text.get<std::string>().size();
            }
        }
        return characters;
    }
};

struct Fault {
    std::string name;
    Arguments limit;
    std::string reason;
};

std::ostream& operator<<(std::ostream& stream, const Fault& fault) {
    return stream << fault.name;
}

struct Faults : Crashes, testing::WithParamInterface<Fault> {};

TEST_P(Faults, FailOnlyTheCulpritAndOnlyOnce) {
    add_files(8);
    add_faulty("3-bad.pdf", GetParam().name);
    const Arguments flags = GetParam().limit + Arguments{"--jobs", "3"};
    const Finished first = translate(flags);
    EXPECT_EQ(first.exit_code, 3) << first;
    EXPECT_THAT(first.file("3-bad.pdf")["reason"], HasSubstr(GetParam().reason));
    EXPECT_EQ(occurrences(first.output, "\n"), 10U) << first;
    EXPECT_EQ(first.summary()["translated"].get<int>() + first.summary()["cached"].get<int>(), 8);
    EXPECT_EQ(first.summary()["failed"], 1);
    EXPECT_EQ(sandbox.files_in("translated").size(), 8U);
    EXPECT_EQ(sandbox.read("failed_files.txt"), (sandbox / "in/3-bad.pdf").string() + "\n");

    const std::size_t earlier = faults();
    fs::rename(sandbox / "in/3-bad.pdf", sandbox / "in/renamed.pdf");
    const Finished second = translate(flags);
    EXPECT_EQ(second.exit_code, 3);
    EXPECT_THAT(second.file("renamed.pdf")["reason"], HasSubstr(GetParam().reason));
    EXPECT_EQ(faults(), earlier);
}

INSTANTIATE_TEST_SUITE_P(
    Crashes, Faults,
    testing::Values(Fault{"Crash", {}, "crashed (Segmentation fault)"}, Fault{"Abort", {}, "crashed (Aborted)"},
                    Fault{"Spin", {"--max-file-time", "3s"}, "over the limit of 3s for one file's CPU time"},
                    Fault{"Eat", {"--max-file-memory", "400MB"}, "over the limit of 400 MB for one file's memory"}));

TEST_F(Crashes, ACulpritIsTriedAgainOnRequestOrOnceForgotten) {
    add_faulty("bad.pdf", "Crash");
    translate();
    EXPECT_EQ(faults(), 2U) << "with the others, then alone";
    EXPECT_EQ(sandbox.run({"retry"}).exit_code, 3);
    EXPECT_EQ(faults(), 2U);
    EXPECT_EQ(sandbox.run({"retry", "--retry-crashed"}).exit_code, 3);
    EXPECT_EQ(faults(), 4U);
    sandbox.run({"cache", "clear", "--files"});
    translate();
    EXPECT_EQ(faults(), 6U);
    sandbox.run({"cache", "prune", "--older-than", "0s"});
    translate();
    EXPECT_EQ(faults(), 8U);

    sandbox.environment.clear();
    EXPECT_EQ(translate({"--retry-crashed"}).exit_code, 0);
    EXPECT_EQ(translate({"--to", "ja"}).exit_code, 0);
}

TEST_F(Crashes, ARaisedLimitGivesAFileAnotherTry) {
    add_faulty("slow.pdf", "Spin");
    EXPECT_EQ(translate({"--max-file-time", "300ms"}).exit_code, 3);
    sandbox.environment.clear();
    EXPECT_EQ(translate({"--max-file-time", "300ms"}).exit_code, 3);
    EXPECT_EQ(translate().exit_code, 0);
}

TEST_F(Crashes, InspectIsContainedToo) {
    add_faulty("bad.pdf", "Crash");
    add_faulty("slow.pdf", "Spin");
    const Finished crashed = sandbox.run({"inspect", "in/bad.pdf"});
    EXPECT_EQ(crashed.exit_code, 3);
    EXPECT_THAT(crashed.errors, HasSubstr("bad.pdf: while working on it, pdftx crashed"));
    const Finished slow = sandbox.run({"inspect", "in/slow.pdf", "--max-file-time", "300ms"});
    EXPECT_EQ(slow.exit_code, 3);
    EXPECT_THAT(slow.errors, HasSubstr("over the limit"));
}

TEST_F(Crashes, EveryWorkerHasAGlossaryThatCameThroughAPipe) {
    add_faulty("bad.pdf", "Crash");
    sandbox.write("in/caf\xe9.pdf",
                  make_pdf({"BT /F1 12 Tf 30 240 Td (The harbour is closed on all public holidays.) Tj ET"}));
    sandbox.launcher = {"sh", "-c", R"(echo harbour,Hafen | "$@")", "sh"};
    const Finished run = translate({"--glossary", "/dev/stdin"});
    EXPECT_EQ(run.summary()["failed"], 1) << run;
    EXPECT_THAT(text_of(sandbox / "translated/caf\xe9.zh.pdf"), HasSubstr("Hafen"));
}

TEST_F(Crashes, ADryRunSurvivesAndRemembersNothing) {
    add_files(2);
    add_faulty("bad.pdf", "Crash");
    const Finished run = translate({"--dry-run"});
    EXPECT_EQ(run.summary()["translated"], 2);
    EXPECT_EQ(run.summary()["failed"], 1);
    sandbox.environment.clear();
    EXPECT_EQ(translate().exit_code, 0);
}

TEST_F(Crashes, AListOnStandardInputAndAWarningAreNotRepeated) {
    add_files(2);
    add_faulty("bad.pdf", "Crash");
    const ReservedPort closed_port;
    const Finished run = sandbox.run(Arguments{"translate", "--files-from", "-", "--json", "--redis",
                                               "redis://127.0.0.1:" + std::to_string(closed_port.number())} +
                                         service.flags(),
                                     "in/0.pdf\nin/bad.pdf\nin/1.pdf\n");
    EXPECT_EQ(occurrences(run.output, "\n"), 4U) << run;
    EXPECT_EQ(run.summary()["failed"], 1);
    EXPECT_EQ(occurrences(run.errors, "warning: Redis"), 1U) << run;
}

TEST_F(Crashes, ARequestInFlightIsCountedAndTheFolderStaysLocked) {
    add_files(1);
    service.hold_from(0);
    const auto process = sandbox.start(command());
    service.wait_for_requests(1);
    signal_the_worker(SIGSEGV);
    service.wait_for_requests(2);
    EXPECT_EQ(translate().exit_code, 4);
    service.release();
    const Finished run{process->finish()};
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.summary()["translated"], 1);
    EXPECT_EQ(run.summary()["requests"], 2);
    EXPECT_EQ(run.summary()["characters"], characters_received());
}

TEST_F(Crashes, MaxCharsCountsWhatWasInFlight) {
    add_files(1);
    const int price = translate({"--dry-run"}).summary()["characters"];
    service.hold_from(0);
    const auto process = sandbox.start(command({"--max-chars", std::to_string(price)}));
    service.wait_for_requests(1);
    signal_the_worker(SIGSEGV);
    const Finished run{process->finish()};
    EXPECT_EQ(run.exit_code, 5) << run;
    EXPECT_EQ(run.summary()["characters"], price);
    EXPECT_EQ(service.requests(), 1);
    EXPECT_THAT(sandbox.read("failed_files.txt"), HasSubstr("0.pdf"));
}

TEST_F(Crashes, MaxDurationRunsFromTheFirstStart) {
    add_files(1);
    service.hold_from(0);
    const auto process = sandbox.start(command({"--max-duration", "4s"}));
    service.wait_for_requests(1);
    std::this_thread::sleep_for(4s);
    signal_the_worker(SIGSEGV);
    EXPECT_EQ(process->finish().exit_code, 5);
    EXPECT_EQ(service.requests(), 1);
}

TEST_F(Crashes, AnUploadedDocumentIsNotSentAgain) {
    add_files(1);
    add_faulty("bad.pdf", "CrashOnCue");
    sandbox.environment.emplace_back("PDFTX_API_KEY=s3cret");
    std::latch run_ended(1);
    const HttpServer api([&](const HttpRequest&) {
        sandbox.write("cue", "");
        run_ended.wait();
        return HttpResponse{.status = 500};
    });
    const Finished run = translate({"--service", "pdftranslator", "--endpoint", api.url(), "--jobs", "2"});
    run_ended.count_down();
    EXPECT_EQ(api.requests().size(), 1U);
    EXPECT_THAT(run.file("0.pdf")["reason"], HasSubstr("not sent again"));
    EXPECT_THAT(run.file("bad.pdf")["reason"], HasSubstr("crashed"));
}

TEST_F(Crashes, ThoseThatNoFileExplainsEndTheRun) {
    add_files(9);
    service.set_fault([this](const HttpRequest&, int) {
        signal_the_worker(SIGKILL);
        return HttpResponse{.status = 500};
    });
    const Finished run = translate({"--max-concurrent", "1", "--jobs", "4"});
    EXPECT_EQ(run.exit_code, 1) << run;
    EXPECT_THAT(run.errors, HasSubstr("no file to blame"));
    EXPECT_LE(service.requests(), 6);
    EXPECT_EQ(occurrences(run.output, "\n"), 10U);
    EXPECT_EQ(occurrences(sandbox.read("failed_files.txt"), "\n"), 9U);
}

TEST_F(Crashes, SigtermToTheWorkerStopsTheRun) {
    add_files(1);
    service.hold_from(0);
    const auto process = sandbox.start(command());
    service.wait_for_requests(1);
    signal_the_worker(SIGTERM);
    EXPECT_EQ(process->finish().exit_code, 128 + SIGTERM);
}

TEST_F(Crashes, AHungTesseractFailsItsFileAndIsEnded) {
    add_files(1);
    add_scan_that_hangs_tesseract();
    const Finished run = translate({"--ocr", "--max-file-time", "2s"});
    EXPECT_THAT(run.file("scan.pdf")["reason"], HasSubstr("over the limit of 2s")) << run;
    EXPECT_EQ(run.summary()["failed"], 1);
    EXPECT_TRUE(eventually([&] { return processes().empty(); }));
}

TEST_F(Crashes, TesseractsMemoryCounts) {
    // dd holds its whole block while it waits for a reader.
    add_scan_that_hangs_tesseract("dd if=/dev/zero bs=500M count=1");
    const Arguments flags = {"--ocr", "--max-file-memory", "400MB", "--max-file-time", "1m"};
    EXPECT_THAT(translate(flags).file("scan.pdf")["reason"], HasSubstr("over the limit of 400 MB"));
    EXPECT_THAT(translate(flags).file("scan.pdf")["reason"], HasSubstr("in an earlier run"));
    EXPECT_TRUE(eventually([&] { return processes().empty(); }));
}

TEST_F(Crashes, AKilledFileWaitsUntilTheMachineHasMoreMemory) {
    if (!can_have_own_mounts()) {
        GTEST_SKIP() << "a smaller machine is feigned in a mount namespace";
    }
    add_faulty("large.pdf", "Killed");
    sandbox.write("meminfo", "MemAvailable: 1000 kB\n");
    sandbox.launcher = with_own_mounts(R"(mount --bind meminfo /proc/meminfo && exec "$@")");
    EXPECT_THAT(translate().file("large.pdf")["reason"], HasSubstr("ran out of memory"));
    const std::size_t earlier = faults();
    EXPECT_THAT(translate().file("large.pdf")["reason"], HasSubstr("in an earlier run"));
    EXPECT_EQ(faults(), earlier);

    sandbox.launcher.clear();
    sandbox.environment.clear();
    EXPECT_EQ(translate().exit_code, 0);
}

TEST_F(Crashes, TheMachinesFailuresAreNeitherDamageNorRemembered) {
    add_faulty("bus.pdf", "Bus");
    add_faulty("memory.pdf", "NoMemory");
    sandbox.write("in/share.pdf",
                  make_pdf({"BT /F1 12 Tf 30 240 Td (" + sentence(1) + ") Tj ET" + std::string(100'000, ' ')},
                           {.trailer = "/Fault /CutOff"}));
    const Finished run = translate();
    EXPECT_EQ(run.summary()["failed"], 3) << run;
    EXPECT_THAT(run.file("memory.pdf")["reason"], HasSubstr("not enough memory"));
    EXPECT_THAT(run.file("share.pdf")["reason"], HasSubstr("the disk or share"));
    sandbox.environment.clear();
    EXPECT_EQ(translate().summary()["translated"], 3);
}

TEST_F(Crashes, AStuckFileDoesNotOutlastMaxDuration) {
    add_faulty("stuck.pdf", "CrashOnCue");
    const Finished run = translate({"--max-duration", "5s"});
    EXPECT_EQ(run.exit_code, 5) << run;
    EXPECT_EQ(run.summary()["unfinished"], 1);
    sandbox.environment.clear();
    EXPECT_EQ(translate().exit_code, 0);
}

TEST_F(Crashes, AStuckFileDoesNotOutlastASignal) {
    add_faulty("stuck.pdf", "CrashOnCue");
    const auto process = sandbox.start(command());
    ASSERT_TRUE(eventually([&] { return faults() > 0; }));
    process->send_signal(SIGTERM);
    const Finished run{process->finish()};
    EXPECT_EQ(run.exit_code, 128 + SIGTERM);
    EXPECT_THAT(run.errors, HasSubstr("stuck.pdf: cut short"));
    EXPECT_THAT(sandbox.read("failed_files.txt"), HasSubstr("stuck.pdf"));
}

TEST_F(Crashes, KillingTheParentLeavesNoProcess) {
    add_scan_that_hangs_tesseract();
    add_faulty("slow.pdf", "Spin");
    fs::copy(examples() / "contract.pdf", sandbox / "in");
    const auto process = sandbox.start({"translate", "in", "--ocr", "--jobs", "3"});
    ASSERT_TRUE(eventually([&] {
        return fs::exists(sandbox / "hanging") && faults() > 0 && fs::exists(sandbox / "translated/contract.es.pdf");
    }));
    EXPECT_GT(processes().size(), 8U) << "ours, Tesseract's and Apertium's";
    process->send_signal(SIGKILL);
    EXPECT_TRUE(eventually([&] { return processes().empty(); }));
}

}  // namespace
}  // namespace pdftx::test
