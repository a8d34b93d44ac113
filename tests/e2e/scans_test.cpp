// Scans are made by rendering a page of our own, on tinted paper and a little askew.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using testing::AllOf;

const std::string skew = "0.99985 0.01745 -0.01745 0.99985 0 0 cm ";
const std::string artwork = "0 g 30 150 300 1 re f 250 40 80 80 re f ";

/// The sizes may vary, as an OCR layer's do.
std::string lines(const std::string& font, int mode, int second_size = 12) {
    return "BT " + std::to_string(mode) + " Tr " + font +
           " 12 Tf 30 240 Td (The barges went down the river in the early dawn and) Tj " + font + " " +
           std::to_string(second_size) + " Tf " + std::to_string(1200 / second_size) +
           " Tz 0 -16 Td (the horses went with their driver on the banks next to) Tj 100 Tz " + font +
           " 12 Tf 0 -16 Td (the water.) Tj ET ";
}

struct Scans : EndToEnd {
    /// Pages for which /Scan is a picture of the printed page.
    [[nodiscard]] std::string with_scan(const std::vector<std::string>& pages,
                                        const std::string& print = lines("/F1", 0) + artwork) const {
        const fs::path printed = sandbox.write("printed.pdf", make_pdf({"0.8 g 0 0 400 300 re f 0 g " + skew + print}));
        const std::string image = run_process({{"pdftoppm", "-gray", "-r", "216", printed}}).output;
        const std::string pixels = image.substr(image.size() - std::size_t{1200} * 900);
        return make_pdf(
            pages, {.objects = {pdf_stream(
                        "/Subtype /Image /Width 1200 /Height 900 /ColorSpace /DeviceGray /BitsPerComponent 8", pixels)},
                    .xobjects = "/Scan 4 0 R"});
    }

    /// One sentence was sent. Chinese is short, so where the last line was there must be bare paper.
    void expect_replaced() const {
        EXPECT_THAT(service.texts(),
                    testing::Contains("The barges went down the river in the early dawn and the horses went with their "
                                      "driver on the banks next to the water."));
        const fs::path result = sandbox / "translated/a.zh.pdf";
        EXPECT_THAT(text_of(result), AllOf(HasSubstr(fake_translation("barges", "zh")), Not(HasSubstr("horses"))));
        const Picture before = render(sandbox / "in/a.pdf");
        const Picture after = render(result);
        const Area last_line{24, 85, 90, 95};
        EXPECT_GT(before.crop(last_line).ink(), 0);
        const auto [darkest, lightest] = std::ranges::minmax(after.crop(last_line).pixels);
        EXPECT_NEAR(darkest, before.pixels.front(), 3);
        EXPECT_NEAR(lightest, before.pixels.front(), 3);
        EXPECT_EQ(after.crop({0, 130, 400, 300}), before.crop({0, 130, 400, 300}));
    }

    const std::string picture = "q 400 0 0 300 0 0 cm /Scan Do Q ";
};

TEST_F(Scans, AHiddenLayerGivesTheTextAndThePrintIsCovered) {
    sandbox.write("in/a.pdf", with_scan({picture + skew + lines("/F1", 3, 15)}));
    EXPECT_EQ(translate().exit_code, 0);
    expect_replaced();
}

TEST_F(Scans, ALayerMayLieUnderThePicture) {
    sandbox.write("in/a.pdf", with_scan({"q " + skew + lines("/F1", 0) + "Q " + picture}));
    EXPECT_EQ(translate().exit_code, 0);
    expect_replaced();
}

TEST_F(Scans, WithoutTextFailEvenIfStampedUntilRetriedWithOcr) {
    sandbox.write("in/a.pdf", with_scan({picture + "BT /F1 6 Tf 30 290 Td (Lent by the library) Tj ET"}));
    const Finished first = translate();
    EXPECT_EQ(first.exit_code, 3);
    EXPECT_THAT(first.errors, HasSubstr("--ocr"));
    const Finished second = sandbox.run({"retry", "--ocr"});
    EXPECT_EQ(second.exit_code, 0) << second;
    expect_replaced();
    EXPECT_EQ(service.texts().size(), 2U) << "the stamp is not read a second time";
}

TEST_F(Scans, KeepBoldHeadingsFromALayerAndFromOcr) {
    const auto page = [](const std::string& bold, int mode) {
        return "BT " + std::to_string(mode) + " Tr " + bold +
               " 12 Tf 30 270 Td (Along the river) Tj /F1 18 Tf 0 -110 Td "
               "(Large but light) Tj /F1 12 Tf 0 -30 Td (PLAIN CAPITALS HERE) Tj 0 -30 Td " +
               bold + " 12 Tf (Take care) Tj /F1 12 Tf ( when the water is high on the banks.) Tj ET " +
               lines("/F1", mode);
    };
    for (const std::string& layer : {skew + page("/F1", 3), std::string()}) {
        SCOPED_TRACE(layer.empty() ? "OCR" : "layer");
        sandbox.write("in/a.pdf", with_scan({picture + layer}, page("/Bold", 0)));
        ASSERT_EQ(translate({"--ocr", "--from", "en", "--to", "ru"}).exit_code, 0);
        const std::string xml =
            run_process({{"pdftohtml", "-xml", "-i", "-stdout", sandbox / "translated/a.ru.pdf"}}).output;
        std::string bold;
        for (std::size_t at = 0; (at = xml.find("<b>", at + 1)) != std::string::npos;) {
            bold += xml.substr(at + 3, xml.find("</b>", at) - at - 3);
        }
        std::string expected = fake_translation("Along the river Take care", "ru");
        std::erase(bold, ' ');
        std::erase(expected, ' ');
        EXPECT_EQ(bold, expected);
    }
}

TEST_F(Scans, KeepEverySpaceOfTheirLayerHoweverNarrow) {
    // The layer's spaces have less than no width, so that its words overlap.
    const std::string words = " /F1 12 Tf 30 240 Td (Then I saw a lock and I let it fill.) Tj ET ";
    sandbox.write("in/a.pdf", with_scan({picture + skew + "BT 3 Tr -5 Tw" + words}, "BT -3 Tw" + words));
    EXPECT_EQ(translate({"--from", "en"}).exit_code, 0);
    EXPECT_THAT(service.texts(), ElementsAre("Then I saw a lock and I let it fill."));
}

TEST_F(Scans, HatchingBesideAParagraphIsNoListOfKeys) {
    std::string hatching;
    for (int y = 196; y < 256; y += 5) {
        hatching += "6 " + std::to_string(y) + " 16 0.7 re f ";
    }
    sandbox.write("in/a.pdf", with_scan({picture + skew + lines("/F1", 3)}, lines("/F1", 0) + hatching));
    EXPECT_EQ(translate().exit_code, 0);
    EXPECT_THAT(service.texts(),
                ElementsAre(HasSubstr("dawn and the horses went with their driver on the banks next to the water.")));
}

TEST_F(Scans, SmallCapitalsDoNotShrinkTheirLine) {
    const std::string words =
        " /F1 9 Tf 30 240 Td (THE SECOND OF SEPTEMBER ) Tj /F1 12 Tf (brought more) Tj "
        "0 -14 Td (barges down the river than any other day) Tj 0 -14 Td (of that year.) Tj ET ";
    sandbox.write("in/a.pdf", with_scan({picture + skew + "BT 3 Tr" + words}, "BT" + words));
    EXPECT_EQ(translate({"--from", "en"}).exit_code, 0);
    EXPECT_THAT(service.texts(), ElementsAre(HasSubstr("SEPTEMBER brought more barges down the river")));
}

TEST_F(Scans, AmongOtherPagesAreReported) {
    sandbox.write("in/a.pdf", with_scan({lines("/F1", 0), picture}));
    const Finished run = translate();
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.errors, AllOf(HasSubstr("page 2: a scan"), HasSubstr("--ocr")));
}

TEST_F(Scans, AreRecognisedOnceAndADoubtfulWordMovesAsItWasPrinted) {
    sandbox.write("in/a.pdf", with_scan({picture}));
    // The real Tesseract, counted, and made to doubt one word.
    const fs::path wrapper = sandbox.write(
        "bin/tesseract",
        "#!/bin/sh\necho $1 >> calls\nPATH=${PATH#*:} tesseract \"$@\" | sed 's/[0-9.]*\\thorses/5\\thorses/'\n");
    fs::permissions(wrapper, fs::perms::owner_all);
    sandbox.launcher = {"env", "PATH=" + wrapper.parent_path().string() + ":" + std::getenv("PATH")};
    EXPECT_EQ(translate({"--ocr", "--to", "zh,ru", "--jobs", "1"}).exit_code, 0);
    EXPECT_THAT(service.texts(), testing::Each(HasSubstr("and the {1} went")));
    EXPECT_THAT(sandbox.read("calls"), AllOf(HasSubstr("stdin"), Not(testing::ContainsRegex("stdin.*stdin"))));
    const std::string drawn = run_process({{"mutool", "trace", sandbox / "translated/a.ru.pdf"}}).output;
    int strips = 0;
    for (std::size_t at = 0; (at = drawn.find("<fill_path", at + 1)) != std::string::npos;) {
        ++strips;
    }
    EXPECT_GT(strips, 100) << "the word is traced from the scan";
}

TEST_F(Scans, NameThePackageThatIsMissing) {
    sandbox.write("in/a.pdf", with_scan({picture}));
    EXPECT_THAT(translate({"--ocr", "--from", "cy"}).errors, HasSubstr("install tesseract-ocr-cym"));
    sandbox.launcher = {"env", "PATH=/nowhere"};
    EXPECT_THAT(translate({"--ocr"}).errors, HasSubstr("install tesseract-ocr\n"));
}

TEST_F(Scans, OcrRescuesAFontWithoutUnicode) {
    const Extras garbled{
        .objects = {pdf_stream(
            "", "1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <21> <7E> <E021> endbfrange")},
        .fonts = "/Odd << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /ToUnicode 4 0 R >>"};
    sandbox.write("in/a.pdf", make_pdf({"0.8 g 0 0 400 300 re f 0 g " + skew + lines("/Odd", 0) + artwork}, garbled));
    EXPECT_THAT(translate().errors, HasSubstr("--ocr"));
    EXPECT_EQ(translate({"--ocr"}).exit_code, 0);
    expect_replaced();
}

}  // namespace
}  // namespace pdftx::test
