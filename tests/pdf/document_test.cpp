#include "pdftx/pdf/document.hpp"

#include <random>

#include <gmock/gmock.h>

#include "pdftx/base/child_process.hpp"
#include "pdftx/base/unicode.hpp"
#include "support/pdf_checks.hpp"
#include "support/pdf_maker.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct PdfDocument : testing::Test {
    static pdf::Page first_page(pdf::Document& document) {
        pdf::Page copy;
        document.read_pages(std::array{0}, [&copy](const pdf::Page& page) { copy = page; });
        return copy;
    }

    static std::string letters(const pdf::Page& page) {
        std::u32string text;
        for (const pdf::Glyph& glyph : page.glyphs) {
            text += glyph.text;
        }
        return to_utf8(text);
    }

    pdf::Page open(const std::string& content, const Extras& extras = {}) {
        document.emplace(library, folder.write("source.pdf", make_pdf({content}, extras)));
        return first_page(*document);
    }

    pdf::Page edited(const pdf::PageEdit& edit) {
        document->edit_page(0, edit);
        document->save(result);
        document.emplace(library, result);
        return first_page(*document);
    }

    [[nodiscard]] std::string decompressed() const {
        return run_process({{"qpdf", "--stream-data=uncompress", result, "-"}}).output;
    }

    TempFolder folder;
    std::filesystem::path result = folder / "result.pdf";
    pdf::Library library;
    std::optional<pdf::Document> document;
};

const Extras with_form{
    .objects = {pdf_stream("/Subtype /Form /BBox [0 0 200 50]", "BT /F1 10 Tf 5 5 Td (secret) Tj ET")},
    .xobjects = "/Form 4 0 R"};

TEST_F(PdfDocument, GlyphsHaveTheirTextPlaceAndFont) {
    const pdf::Page page = open("2 0 0 2 0 0 cm BT /F1 10 Tf 1 Tc 10 20 Td (A\\351) Tj /Bold 5 Tf [-1000 (i)] TJ ET");
    ASSERT_EQ(letters(page), "Aéi");
    EXPECT_NEAR(page.glyphs[1].matrix.e, 2 * (10 + 6.67 + 1), 0.001);
    EXPECT_NEAR(page.glyphs[2].matrix.e, 2 * (10 + 7.67 + 6.56 + 5), 0.001);
    EXPECT_FALSE(page.glyphs[0].font->bold || page.glyphs[0].font->serif);
    EXPECT_TRUE(page.glyphs[2].font->bold);
}

TEST_F(PdfDocument, ALigatureThatClaimsToBeOneLetterIsSpeltOutAndMakesNoTypewriter) {
    const Extras extras{
        .objects = {pdf_stream(
            "", "1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfchar <01> <006C> endbfchar")},
        .fonts =
            "/L << /Type /Font /Subtype /Type1 /BaseFont /Times-Roman /ToUnicode 4 0 R /Encoding << /Differences [1 "
            "/fl] >> >>"};
    pdf::Document source(library, folder.write("a.pdf", make_pdf({"BT /L 10 Tf 50 50 Td (\\001annel) Tj ET"}, extras)));
    const pdf::Page page = first_page(source);
    EXPECT_EQ(letters(page), "flannel");
    EXPECT_FALSE(page.glyphs.at(0).font->monospace);
}

TEST_F(PdfDocument, HiddenAndClippedTextIsNotRead) {
    const Extras layer{.objects = {"<< /Type /OCG /Name (Off) >>"},
                       .resources = "/Properties << /L 4 0 R >>",
                       .catalog = "/OCProperties << /OCGs [4 0 R] /D << /OFF [4 0 R] >> >>"};
    EXPECT_EQ(
        letters(open("/OC /L BDC BT /F1 10 Tf 9 9 Td (a) Tj ET EMC q 0 0 5 5 re W n BT /F1 10 Tf 50 50 Td (b) Tj ET Q "
                     "BT /F1 10 Tf 9 9 Td (c) Tj ET",
                     layer)),
        "c");
}

TEST_F(PdfDocument, ErasingSomeGlyphsNeverMovesTheOthers) {
    std::mt19937 random(7);
    const std::string content =
        "BT /F1 9 Tf 12 TL 20 250 Td 0.4 Tc 2 Tw 80 Tz [(one t) -120 (wo) 40 <2074687265>] TJ (four five) Tj (six "
        "seven) ' "
        "3 0.7 (eight nine) \" /Code 7 Tf 2 Ts (ten) Tj ET /Form Do 1 0 0 1 0 30 cm /Form Do";
    for (int round = 0; round < 12; ++round) {
        const pdf::Page before = open(content, with_form);
        pdf::PageEdit edit;
        std::vector<pdf::Glyph> kept;
        for (std::uint32_t number = 0; number < before.glyphs.size(); ++number) {
            random() % 2 == 0 ? edit.erased_glyphs.push_back(number) : kept.push_back(before.glyphs[number]);
        }
        const pdf::Page after = edited(edit);
        ASSERT_EQ(after.glyphs.size(), kept.size());
        for (std::size_t index = 0; index < kept.size(); ++index) {
            EXPECT_EQ(after.glyphs[index].text, kept[index].text);
            EXPECT_NEAR(after.glyphs[index].matrix.e, kept[index].matrix.e, 0.001);
            EXPECT_NEAR(after.glyphs[index].matrix.f, kept[index].matrix.f, 0.001);
        }
    }
}

TEST_F(PdfDocument, ErasedTextLeavesTheFileFromFormsAndActualTextToo) {
    open("/Form Do /Span << /ActualText (secret) >> BDC BT /F1 10 Tf 50 50 Td (x) Tj ET EMC", with_form);
    EXPECT_EQ(letters(edited({.erased_glyphs = {0, 1, 2, 3, 4, 5, 6}})), "");
    EXPECT_THAT(decompressed(), Not(HasSubstr("secret")));
    EXPECT_TRUE(is_sound(result));
}

TEST_F(PdfDocument, NewTextLandsInPlaceWhateverTheSourceLeftOpen) {
    const pdf::Glyph old = open("Q EMC 3 0 0 3 0 0 cm q /P BMC BT /F1 10 Tf 5 Tc 10 10 Td (a) Tj (open").glyphs.at(0);
    const pdf::Mark mark{old.font->id, old.code, 0, {12, 0, 0, 12, 200, 100}};
    const pdf::Page page = edited({.erased_glyphs = {0}, .drawings = {{.marks = {mark}}}});
    ASSERT_EQ(letters(page), "a");
    EXPECT_NEAR(page.glyphs[0].matrix.e, 200, 0.001);
    EXPECT_NEAR(page.glyphs[0].matrix.a, 12, 0.001);
    EXPECT_GT(render(result).ink(), 0);
}

TEST_F(PdfDocument, StateChangesLeaveTextObjectsAndNothingMoves) {
    open("BT /F1 10 Tf 12 TL 20 200 Td (one) Tj q 1 0 0 1 9 0 cm T* (two) Tj Q 0 -30 Td (three) Tj ET");
    edited({});
    EXPECT_THAT(decompressed(), testing::ContainsRegex("ET +q +BT.*ET +1 0 0 1 9 0 cm +BT.*ET +Q +BT"));
    EXPECT_EQ(render(result, 1, Viewer::mupdf), render(folder / "source.pdf", 1, Viewer::mupdf));
    EXPECT_GT(render(result, 1, Viewer::ghostscript).ink(), 0);

    const pdf::Page before = open("BT /F1 10 Tf 20 200 Td (one) Tj 1 0 0 1 9 0 cm (two) Tj ET");
    EXPECT_NEAR(edited({}).glyphs.back().matrix.e, before.glyphs.back().matrix.e, 0.001);
}

TEST_F(PdfDocument, MarksThatStraddleGoAndUnbalancedFormsAreClosed) {
    open("q /Astride BMC Q EMC BT /Astride BMC ET EMC /Nested BMC q /Form Do Q EMC",
         {.objects = {pdf_stream("/Subtype /Form /BBox [0 0 200 50]", "q 0 0 9 9 re f")}, .xobjects = "/Form 4 0 R"});
    edited({});
    EXPECT_THAT(decompressed(),
                testing::AllOf(Not(HasSubstr("/Astride")), HasSubstr("/Nested BMC"), HasSubstr("re f\nQ")));
}

TEST_F(PdfDocument, ASourceFontThatIsDrawnWithAgainKeepsItsOneName) {
    const pdf::Glyph old = open("BT /F1 10 Tf 10 10 Td (a) Tj ET").glyphs.at(0);
    edited({.drawings = {{.marks = {{old.font->id, old.code, 0, {12, 0, 0, 12, 200, 100}}}}}});
    EXPECT_THAT(decompressed(), HasSubstr("/F1 1 Tf"));
}

}  // namespace
}  // namespace pdftx::test
