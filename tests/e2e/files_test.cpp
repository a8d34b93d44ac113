// Which files are read, which are written, and what becomes of bad ones.
#include <sys/stat.h>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

struct Files : EndToEnd {
    void encrypt(const std::string& user_password, const std::string& name) const {
        const fs::path plain = sandbox.write("plain.pdf", numbered_pdf(9));
        ASSERT_EQ(
            run_process({{"qpdf", "--encrypt", user_password, "owner", "256", "--", plain, sandbox / name}}).exit_code,
            0);
    }
};

TEST_F(Files, TheTreeIsMirroredAndResultsAreNeverInput) {
    sandbox.write("in/sub dir/отчёт 报告.PDF", numbered_pdf(0));
    sandbox.write("in/._junk.pdf", "metadata");
    fs::create_directory_symlink("..", sandbox / "in/sub dir/loop");
    for (int night = 0; night < 2; ++night) {
        const Finished run = translate({"--output-dir", "in/out", "--cache-dir", "in/cache"});
        EXPECT_EQ(run.exit_code, 0) << run;
        EXPECT_EQ(run.summary()["skipped"], 0);
        EXPECT_THAT(sandbox.files_in("in/out"), ElementsAre("sub dir/отчёт 报告.zh.pdf"));
    }
    EXPECT_EQ(sandbox.read("in/sub dir/отчёт 报告.PDF"), numbered_pdf(0));
}

TEST_F(Files, EachBadFileFailsAloneWithItsReason) {
    add_files(1);
    sandbox.write("in/a.pdf", "");
    sandbox.write("in/b.pdf", numbered_pdf(1).substr(0, 60));
    sandbox.write("in/c.pdf", "<html>Please sign in</html>");
    encrypt("secret", "in/d.pdf");
    sandbox.write("in/e.pdf", make_pdf({"400 0 0 300 0 0 cm /Picture Do"}));
    fs::create_symlink("nowhere", sandbox / "in/f.pdf");
    ASSERT_EQ(::mkfifo((sandbox / "in/g.pdf").c_str(), 0600), 0);

    const Finished run = translate();
    EXPECT_EQ(run.exit_code, 3) << run;
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("0.zh.pdf"));
    const std::map<std::string, std::string> reasons = {
        {"a.pdf", "empty"}, {"b.pdf", "damaged|truncated"}, {"c.pdf", "not a PDF"}, {"d.pdf", "password"},
        {"e.pdf", "scan"},  {"f.pdf", "cannot be read"},    {"g.pdf", "pipe"}};
    std::string listed;
    for (const auto& [name, reason] : reasons) {
        EXPECT_THAT(run.file(name).value("reason", ""), testing::ContainsRegex(reason));
        EXPECT_THAT(run.errors, HasSubstr(name));
        listed += (sandbox / "in" / name).string() + "\n";
    }
    EXPECT_EQ(sandbox.read("failed_files.txt"), listed);
}

TEST_F(Files, AFileThatNowSucceedsLeavesTheFailedList) {
    sandbox.write("in/0.pdf", "");
    const std::string still_bad = sandbox.write("in/bad.pdf", "");
    translate();
    add_files(1);
    const Finished run =
        sandbox.run(Arguments{"translate", "--files-from", "-"} + service.flags(), sandbox.read("failed_files.txt"));
    EXPECT_EQ(run.exit_code, 3) << run;
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("in/0.zh.pdf"));
    EXPECT_EQ(sandbox.read("failed_files.txt"), still_bad + "\n");
}

TEST_F(Files, AFailedListThatCannotBeWrittenIsNotPromised) {
    sandbox.write("in/bad.pdf", "");
    const Finished run = translate({"--json=false", "--failed-list", "in"});
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.errors, HasSubstr("--failed-list"));
    EXPECT_THAT(run.output, Not(HasSubstr("listed in")));
}

TEST_F(Files, AResultWithAGapIsWrittenAndTheNextRunAsksOnlyForTheGap) {
    sandbox.write("in/a.pdf", text_pdf({sentence(1), sentence(2)}));
    service.set_fault([](const HttpRequest& request, int) -> std::optional<HttpResponse> {
        if (request.body.find(sentence(2)) == std::string::npos) {
            return std::nullopt;
        }
        return HttpResponse{413, "too large"};
    });
    const Finished run = translate();
    EXPECT_EQ(run.exit_code, 3) << run;
    EXPECT_THAT(run.file("a.pdf").value("reason", ""), HasSubstr("on page 1"));
    EXPECT_THAT(text_of(sandbox / "translated/a.zh.pdf"), HasSubstr(sentence(2)));

    service.set_fault({});
    EXPECT_EQ(translate().file("a.pdf")["status"], "translated");
    EXPECT_EQ(std::ranges::count(service.texts(), sentence(1)), 1);
}

TEST_F(Files, AnOwnerPasswordIsNoObstacle) {
    fs::create_directory(sandbox / "in");
    encrypt("", "in/a.pdf");
    EXPECT_EQ(translate({"--to", "ru"}).exit_code, 0);
    EXPECT_THAT(text_of(sandbox / "translated/a.ru.pdf"), HasSubstr(fake_translation("children", "ru")));
}

TEST_F(Files, AFileInTheTargetLanguageIsSkipped) {
    add_files(1);
    const Finished run = translate({"--to", "en-GB"});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.file("0.pdf")["status"], "skipped");
    EXPECT_EQ(service.requests(), 0);
}

TEST_F(Files, OnlyTheSourcesThatShareAResultFail) {
    add_files(2);
    sandbox.write("in/1.PDF", numbered_pdf(5));
    const Finished run = translate();
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.file("1.pdf").value("reason", ""), HasSubstr("1.PDF would both become"));
    EXPECT_THAT(run.file("1.PDF").value("reason", ""), HasSubstr("1.zh.pdf"));
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("0.zh.pdf"));
    EXPECT_EQ(sandbox.run({"retry", "--json"}).summary()["failed"], 2);
    EXPECT_EQ(sandbox.run(Arguments{"export", "in", "--output", "all.csv"} + service.flags()).exit_code, 0);

    EXPECT_EQ(translate({"--exclude", "*.PDF"}).exit_code, 0);
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("0.zh.pdf", "1.zh.pdf"));
}

TEST_F(Files, OnlyForceReplacesWhatPdftxDidNotWrite) {
    add_files(3);
    sandbox.write("translated/0.zh.pdf", "someone's file");
    EXPECT_THAT(translate().file("0.pdf").value("reason", ""), HasSubstr("--force"));
    const std::string annotated = sandbox.read("translated/1.zh.pdf") + "% a note\n";
    sandbox.write("translated/1.zh.pdf", annotated);
    sandbox.write("in/2.pdf", numbered_pdf(7));

    const Finished run = translate({"--cache-dir", "new"});
    EXPECT_EQ(run.file("0.pdf")["status"], "failed");
    EXPECT_EQ(run.file("1.pdf")["status"], "skipped");
    EXPECT_EQ(run.file("2.pdf")["status"], "translated");
    EXPECT_EQ(sandbox.read("translated/0.zh.pdf"), "someone's file");
    EXPECT_EQ(sandbox.read("translated/1.zh.pdf"), annotated);

    EXPECT_EQ(translate({"--force"}).exit_code, 0);
    EXPECT_TRUE(is_sound(sandbox / "translated/0.zh.pdf"));
    EXPECT_NE(sandbox.read("translated/1.zh.pdf"), annotated);
}

TEST_F(Files, NotEvenForceReplacesASource) {
    add_files(1);
    sandbox.write("in/0.zh.pdf", numbered_pdf(1));
    EXPECT_EQ(translate({"--output-dir", "in", "--force"}).file("0.pdf")["status"], "failed");
    EXPECT_EQ(sandbox.read("in/0.zh.pdf"), numbered_pdf(1));
}

TEST_F(Files, ASourceThatChangesUnderWayIsNotStored) {
    add_files(1);
    service.hold_from(0);
    const auto process = sandbox.start(command());
    service.wait_for_requests(1);
    sandbox.write("in/0.pdf", numbered_pdf(0) + "% more\n");
    service.release();
    EXPECT_THAT(Finished{process->finish()}.file("0.pdf").value("reason", ""), HasSubstr("changed"));
    EXPECT_THAT(sandbox.files_in("translated"), IsEmpty());
}

}  // namespace
}  // namespace pdftx::test
