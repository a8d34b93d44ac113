#include "pdf/document.hpp"

#include <random>

#include <gmock/gmock.h>

#include "base/child_process.hpp"
#include "base/error.hpp"
#include "base/unicode.hpp"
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

TEST_F(PdfDocument, SymbolsOfOneWidthAreNoTypewriter) {
    const Extras extras{.fonts =
                            "/S << /Type /Font /Subtype /Type1 /BaseFont /CMSY10 /FirstChar 104 /LastChar 105 /Widths "
                            "[389 389] /Encoding /WinAnsiEncoding >>"};
    pdf::Document source(library, folder.write("a.pdf", make_pdf({"BT /S 10 Tf 50 50 Td (hi) Tj ET"}, extras)));
    EXPECT_FALSE(first_page(source).glyphs.at(0).font->monospace);
}

TEST_F(PdfDocument, OurOwnMistakeIsNotCalledDamage) {
    open("");
    EXPECT_THAT([&] { document->edit_page(1, {}); },
                testing::ThrowsMessage<FileError>(testing::StartsWith("internal error: ")));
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

/// Text operators in any order, balanced or not, around the page's middle.
std::string random_content(std::mt19937& random, bool draws_form) {
    // clang-format off
    constexpr std::array steps = {
        "(one two) Tj", "[(t) -120 (hr) 40 <65206520>] TJ", "[90 () (\\(4\\051) 30] TJ", "(five) '", "3 0.7 (s x) \"",
        "/H 8 Tf <004100200042> Tj", "/V 8 Tf [<0041> 200 <00200042>] TJ", "/F1 9 Tf", "/Code 7 Tf", "/Bold -6 Tf",
        "0.4 Tc", "-1 Tc", "2 Tw", "80 Tz", "-100 Tz", "2 Ts", "7 TL", "3 Tr", "7 Tr", "0 Tr", "T*", "5 -9 Td", "-4 6 TD",
        "0.6 0.8 -0.8 0.6 9 9 Tm", "q", "Q", "1 0 0.1 0.9 3 -2 cm", "ET BT", "BT", "/P BMC", "EMC", "ET /Form Do BT"};
    // clang-format on
    std::string content = "BT /F1 9 Tf";
    for (int count = 0; count < 40; ++count) {
        content.append(" ").append(steps.at(random() % (steps.size() - (draws_form ? 0 : 1))));
    }
    return content + " ET";
}

TEST_F(PdfDocument, ErasingSomeGlyphsNeverMovesTheOthers) {
    const std::string wide = " /DescendantFonts [<< /Subtype /CIDFontType2 /BaseFont /Wide /DW 600 >>] >>";
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const std::string content = "0.2 0 0 0.2 200 150 cm " + random_content(random, true);
        const std::string form = random_content(random, false);
        SCOPED_TRACE(content + "\nForm: " + form);
        const pdf::Page before =
            open(content, {.objects = {pdf_stream("/Subtype /Form /BBox [-900 -900 900 900]", form)},
                           .fonts = "/H << /Type /Font /Subtype /Type0 /Encoding /Identity-H" + wide +
                                    "/V << /Type /Font /Subtype /Type0 /Encoding /Identity-V" + wide,
                           .xobjects = "/Form 4 0 R"});
        pdf::PageEdit edit;
        std::vector<pdf::Glyph> kept;
        for (std::uint32_t number = 0; number < before.glyphs.size(); ++number) {
            random() % 2 == 0 ? edit.erased_glyphs.push_back(number) : kept.push_back(before.glyphs[number]);
        }
        const pdf::Page after = edited(edit);
        ASSERT_EQ(after.glyphs.size(), kept.size());
        for (std::size_t index = 0; index < kept.size(); ++index) {
            ASSERT_EQ(after.glyphs[index].code, kept[index].code);
            for (const auto part : {&Matrix::a, &Matrix::b, &Matrix::c, &Matrix::d, &Matrix::e, &Matrix::f}) {
                ASSERT_NEAR(after.glyphs[index].matrix.*part, kept[index].matrix.*part, 0.001) << index;
            }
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
