// What results look like, by extraction and by rendering.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

struct Scripts : EndToEnd, testing::WithParamInterface<std::string> {};

TEST_P(Scripts, TheTranslationTakesThePlaceOfTheTextAndTheRestStays) {
    const std::string& target = GetParam();
    const fs::path source =
        sandbox.write("in/a.pdf", make_pdf({"0.9 g 20 240 360 40 re f 0 g BT /F1 10 Tf 30 260 Td (" + sentence(1) +
                                            ") Tj ET 20 150 m 380 150 l S q 100 0 0 80 40 40 cm /Picture Do Q"}));
    const Finished run = translate({"--to", target});
    ASSERT_EQ(run.exit_code, 0) << run;

    const fs::path result = sandbox / ("translated/a." + target + ".pdf");
    EXPECT_TRUE(is_sound(result));
    EXPECT_EQ(without_spaces(text_of(result)), without_spaces(fake_translation(sentence(1), target)));

    const Area text{20, 20, 380, 60};
    const Area drawings{0, 100, 400, 300};
    for (const Viewer viewer : {Viewer::poppler, Viewer::mupdf, Viewer::ghostscript}) {
        const Picture before = render(source, 1, viewer);
        const Picture after = render(result, 1, viewer);
        EXPECT_GT(after.crop(text).ink(), before.crop(text).ink() / 4);
        EXPECT_NE(after.crop(text), before.crop(text));
        EXPECT_EQ(after.crop(drawings), before.crop(drawings));
        EXPECT_EQ(after.crop(text).pixels.find('\xff'), std::string::npos) << "white was painted over the tint";
    }
}

INSTANTIATE_TEST_SUITE_P(Targets, Scripts, testing::Values("zh", "ja", "ko", "ru"),
                         [](const auto& test) { return test.param; });

TEST(Examples, BecomeSpanishWithNoConfiguration) {
    const Sandbox sandbox;
    const Finished run = sandbox.run({"translate", examples(), "--max-concurrent", "5"});
    ASSERT_EQ(run.exit_code, 0) << run;
    EXPECT_THAT(run.output, HasSubstr("3 translated"));
    EXPECT_THAT(run.errors, HasSubstr("offline default"));
    ASSERT_THAT(sandbox.files_in("translated"), ElementsAre("contract.es.pdf", "paper.es.pdf", "report.es.pdf"));

    struct Expectation {
        std::string name, gone, present, kept;
    };
    for (const auto& [name, gone, present, kept] :
         {Expectation{"contract", "equipment", "contrato", "(a)"},
          Expectation{"paper", "temperature", "temperatura", "346.6"},
          Expectation{"report", "consumption", "agua", "example.org/water"}}) {
        SCOPED_TRACE(name);
        const fs::path result = sandbox / "translated" / (name + ".es.pdf");
        EXPECT_TRUE(is_sound(result));
        EXPECT_THAT(text_of(result), testing::AllOf(Not(HasSubstr(gone)), HasSubstr(present), HasSubstr(kept)));

        const Picture before = render(examples() / (name + ".pdf"));
        const Picture after = render(result);
        EXPECT_NEAR(after.ink(), before.ink(), before.ink() * 0.5);
        EXPECT_EQ(after.crop({after.width - 30, 0, after.width, after.height}).ink(), 0) << "text ran into the margin";
    }
}

TEST(Examples, APairThatApertiumLacksIsRefusedWithAWayOut) {
    const Finished run = Sandbox().run({"translate", examples(), "--to", "zh"});
    EXPECT_EQ(run.exit_code, 2);
    EXPECT_THAT(run.errors, HasSubstr("--service"));
}

}  // namespace
}  // namespace pdftx::test
