// What can befall the folders and files of a night is said plainly, and costs no more than it must.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using Mishaps = EndToEnd;

TEST_F(Mishaps, AFolderThatHasBecomeEmptyIsAWarningAndKeepsTheFailedList) {
    add_files(1);
    sandbox.write("in/bad.pdf", "");
    translate();
    const std::string list = sandbox.read("failed_files.txt");
    fs::rename(sandbox / "in", sandbox / "unmounted");
    fs::create_directory(sandbox / "in");
    const Finished run = translate({"--quiet"});
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.errors, HasSubstr("warning: found no PDFs in"));
    EXPECT_EQ(sandbox.read("failed_files.txt"), list);

    fs::remove(sandbox / "failed_files.txt");
    EXPECT_THAT(translate({"--quiet", "unmounted"}).errors, HasSubstr("warning: found no PDFs in"));
}

TEST_F(Mishaps, AFolderThatWasAlwaysEmptyIsNoWarning) {
    add_files(1);
    translate();
    fs::create_directory(sandbox / "new");
    EXPECT_THAT(sandbox.run(Arguments{"translate", "new", "--quiet"} + service.flags()).errors, IsEmpty());
}

TEST_F(Mishaps, ALogFileOnAFullDiskIsOneWarning) {
    add_files(2);
    const Finished run = translate({"--quiet", "--log-file", "/dev/full"});
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.errors, HasSubstr("the log file /dev/full cannot be written: No space"));
    EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1);
}

TEST_F(Mishaps, DeletingTheOutputFolderEndsTheRunAndLosesNothingPaidFor) {
    add_files(30);
    service.hold_from(0);
    const auto process = sandbox.start(command({"--jobs", "1", "--max-concurrent", "1"}));
    service.wait_for_requests(1);
    fs::rename(sandbox / "translated", sandbox / "bin");
    service.release();
    const Finished run{process->finish()};
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.errors, HasSubstr("was removed"));
    EXPECT_EQ(run.summary()["unfinished"], 30);
    EXPECT_LT(service.requests(), 10);
    EXPECT_FALSE(fs::exists(sandbox / "translated"));

    EXPECT_EQ(translate().exit_code, 0);
    const std::vector<std::string> texts = service.texts();
    EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), texts.size());
}

TEST_F(Mishaps, TheLongestNamesGetShorterResultsThatStayApart) {
    std::string stem = "a";
    while (stem.size() < 247) {
        stem += "报";
    }
    sandbox.write("in/" + stem + "-1.pdf", numbered_pdf(0));
    sandbox.write("in/" + stem + "-2.pdf", numbered_pdf(1));
    EXPECT_EQ(translate({"--layout", "mono,side-by-side"}).summary()["translated"], 4);
    EXPECT_THAT(sandbox.files_in("translated"), testing::AllOf(testing::SizeIs(4), testing::Each(HasSubstr("报~"))));
    EXPECT_EQ(translate().summary()["cached"], 2);
}

TEST_F(Mishaps, ASourceOverwrittenInMidRunIsCalledChangedWhateverItsTime) {
    for (const bool keeps_size_and_time : {false, true}) {
        const std::string original = numbered_pdf(keeps_size_and_time ? 1 : 0);
        const auto modified = fs::last_write_time(sandbox.write("in/a.pdf", original)) - std::chrono::hours(1);
        fs::last_write_time(sandbox / "in/a.pdf", modified);
        const int earlier = service.requests();
        service.hold_from(earlier);
        const auto process = sandbox.start(command());
        service.wait_for_requests(earlier + 1);
        sandbox.write("in/a.pdf", std::string(keeps_size_and_time ? original.size() : 9, 'x'));
        if (keeps_size_and_time) {
            fs::last_write_time(sandbox / "in/a.pdf", modified);
        }
        service.release();
        EXPECT_THAT(Finished{process->finish()}.file("a.pdf").value("reason", ""), HasSubstr("it changed while"));
    }
}

TEST_F(Mishaps, AnEmptyPasswordFileIsNotAnsweredWithAdviceToNameOne) {
    const fs::path file = sandbox.write("in/a.pdf", numbered_pdf(0));
    ASSERT_EQ(run_process({{"qpdf", "--encrypt", "word", "owner", "256", "--", "--replace-input", file}}).exit_code, 0);
    const Arguments flags = {"--password-file", sandbox.write("passwords", "\n")};
    for (const Finished& run : {translate(flags), sandbox.run(Arguments{"inspect", file} + flags)}) {
        EXPECT_THAT(run.errors,
                    testing::AllOf(HasSubstr("is empty"), HasSubstr("needs a password"), Not(HasSubstr("name that"))));
    }
}

}  // namespace
}  // namespace pdftx::test
