// `pdftx inspect`, and the options that choose what is translated and in which font.
#include <sstream>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

std::string page_with(int number) {
    return "BT /F1 10 Tf 30 200 Td (" + sentence(number) + ") Tj ET";
}

std::vector<nlohmann::json> lines_of(const Finished& run) {
    std::vector<nlohmann::json> lines;
    std::istringstream output(run.output);
    for (std::string line; std::getline(output, line);) {
        lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
}

struct Selection : EndToEnd {
    const std::string pdf = make_pdf({page_with(1), page_with(2), page_with(3)});
    const fs::path source = sandbox.write("in/a.pdf", pdf);
};

TEST_F(Selection, InspectShowsEachSegmentAndWhereItStands) {
    sandbox.write("b.pdf", make_pdf({page_with(1),
                                     "BT /F1 10 Tf 30 200 Td (Run the ) Tj /Bold 10 Tf (red ) Tj /Code 10 Tf (tool) Tj "
                                     "/F1 10 Tf ( twice.) Tj ET"}));
    const Finished run = sandbox.run({"inspect", "b.pdf", "--pages", "2"});
    ASSERT_EQ(run.exit_code, 0) << run;
    const auto lines = lines_of(run);
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(lines[0]["text"], "Run the <b1>red</b1> {1} twice.");
    EXPECT_EQ(lines[0]["placeholders"][0], "tool");
    const nlohmann::json& part = lines[0]["parts"][0];
    EXPECT_EQ(part["page"], 2);
    EXPECT_EQ(part["size"], 10);
    EXPECT_EQ(part["role"], "body");
    EXPECT_NEAR(part["box"][0].get<double>(), 30, 1);
    EXPECT_NEAR(part["box"][1].get<double>(), 198, 1);
}

TEST_F(Selection, InspectDrawsBoxesOnACopyOnly) {
    const Finished run = sandbox.run({"inspect", source, "--boxes", "boxes.pdf"});
    ASSERT_EQ(run.exit_code, 0) << run;
    EXPECT_TRUE(is_sound(sandbox / "boxes.pdf"));
    EXPECT_THAT(text_of(sandbox / "boxes.pdf"), testing::AllOf(HasSubstr(sentence(3)), HasSubstr("3")));
    EXPECT_GT(render(sandbox / "boxes.pdf").ink(), render(source).ink());

    fs::create_directory_symlink("in", sandbox / "link");
    EXPECT_EQ(sandbox.run({"inspect", source, "--boxes", "link/a.pdf"}).exit_code, 2);
    EXPECT_EQ(sandbox.read("in/a.pdf"), pdf);
}

TEST_F(Selection, InspectSaysWhatIsWrongWithItsFile) {
    sandbox.write("bad.pdf", "words");
    const Finished run = sandbox.run({"inspect", "bad.pdf"});
    EXPECT_EQ(run.exit_code, 3);
    EXPECT_THAT(run.errors, HasSubstr("bad.pdf: not a PDF"));
    EXPECT_EQ(sandbox.run({"inspect", "in"}).exit_code, 2);
    EXPECT_EQ(sandbox.run({"inspect", "missing.pdf"}).exit_code, 2);
}

TEST_F(Selection, PagesAreInTheNameAndTheKey) {
    ASSERT_EQ(translate({"--pages", "3-, 1"}).exit_code, 0);
    EXPECT_EQ(service.texts().size(), 2);
    EXPECT_THAT(text_of(sandbox / "translated/a.zh.p1,3-.pdf"),
                testing::AllOf(HasSubstr(sentence(2)), Not(HasSubstr(sentence(3)))));
    EXPECT_EQ(translate({"--pages", "1,3-"}).summary()["cached"], 1);
    EXPECT_EQ(translate().summary()["translated"], 1);
    EXPECT_EQ(service.texts().size(), 3);
}

TEST_F(Selection, ARangePastTheEndSkipsTheFile) {
    const Finished run = translate({"--pages", "7-"});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.file("a.pdf")["status"], "skipped");
    EXPECT_THAT(run.errors, HasSubstr("ends at page 3"));
}

TEST_F(Selection, SkippedKindsStayAsTheyWere) {
    sandbox.write("in/a.pdf",
                  make_pdf({"BT /F1 8 Tf 30 285 Td (River Journal) Tj 0 -60 Td (" + sentence(1) +
                            ") Tj 0 -60 Td (Barges) Tj 150 0 Td (12) Tj -150 -12 Td (Horses) Tj 150 0 Td (30) Tj ET"}));
    EXPECT_EQ(translate({"--skip", "tables,headers"}).exit_code, 0);
    EXPECT_THAT(text_of(sandbox / "translated/a.zh.pdf"),
                testing::AllOf(HasSubstr("River Journal"), HasSubstr("Horses"), Not(HasSubstr(sentence(1)))));
}

TEST_F(Selection, TheFontIsUsedAndLikeSkipIsInTheKey) {
    translate({"--to", "ru"});
    EXPECT_EQ(translate({"--to", "ru", "--skip", "Tables"}).summary()["translated"], 1);
    EXPECT_EQ(translate({"--to", "ru", "--font", "liberation mono"}).summary()["translated"], 1);
    EXPECT_THAT(run_process({{"pdffonts", sandbox / "translated/a.ru.pdf"}}).output, HasSubstr("LiberationMono"));
}

TEST_F(Selection, MistakesAreRefusedBeforeAnyWork) {
    for (const Arguments& flags : std::vector<Arguments>{{"--pages", "0"},
                                                         {"--pages", "3-1"},
                                                         {"--pages", "1-2-3"},
                                                         {"--pages", "x"},
                                                         {"--skip", "maths"},
                                                         {"--font", "No Such Family"}}) {
        const Finished run = translate(flags);
        EXPECT_EQ(run.exit_code, 2) << run;
        EXPECT_THAT(run.errors, HasSubstr(flags[0]));
    }
    for (const Arguments& flags :
         std::vector<Arguments>{{"--pages", "1"}, {"--skip", "tables"}, {"--font", "Noto Sans"}}) {
        const Finished run = translate(flags + Arguments{"--service", "pdftranslator"});
        EXPECT_EQ(run.exit_code, 2) << run;
        EXPECT_THAT(run.errors, HasSubstr(flags[0] + " cannot apply"));
    }
    EXPECT_EQ(service.requests(), 0);
    EXPECT_THAT(sandbox.run(Arguments{"doctor", "--font", "No Such Family"} + service.flags()).output,
                testing::ContainsRegex("FAILED +fonts.*No Such Family"));
}

TEST_F(Selection, RetryRemembersIt) {
    const Arguments flags{"--to", "ru", "--pages", "2", "--skip", "tables", "--font", "Liberation Mono"};
    sandbox.write("in/a.pdf", "not yet a PDF");
    EXPECT_EQ(translate(flags).exit_code, 3);
    sandbox.write("in/a.pdf", pdf);
    EXPECT_EQ(sandbox.run({"retry"}).exit_code, 0);
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("a.ru.p2.pdf"));
    EXPECT_EQ(translate(flags).summary()["cached"], 1);
}

}  // namespace
}  // namespace pdftx::test
