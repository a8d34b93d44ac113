#include "fixture.hpp"

namespace pdftx::test {
namespace {

TEST_F(Rewriting, StylesAndKeptPiecesTravelAndComeBack) {
    EXPECT_THAT(read(make_pdf({"BT /F1 10 Tf 30 250 Td (Run the ) Tj /Bold 10 Tf (red ) Tj /Code 10 Tf (tool) Tj /F1 "
                               "10 Tf ( 3, 4 times.) Tj ET"})),
                ElementsAre("Run the <b1>red</b1> {1} 3, 4 times."));
    write({"Use {1} 3, 4 veces el <b1>rojo</b1>."});
    EXPECT_EQ(text_of(result), "Use tool 3, 4 veces el rojo.");
}

TEST_F(Rewriting, WhatIsNotTranslatedStaysExactlyAsItWas) {
    read(text_pdf({"First paragraph.", "Second paragraph."}));
    write({"", "Segundo párrafo."});
    EXPECT_EQ(text_of(result), "First paragraph. Segundo párrafo.");
    const Area first{0, 0, 400, 50};
    EXPECT_EQ(render(result).crop(first), render(folder / "source.pdf").crop(first));
}

TEST_F(Rewriting, ASentenceAroundADisplayFormulaIsOneAndReturnsToBothSides) {
    EXPECT_THAT(
        read(make_pdf(
            {"BT /F1 10 Tf 30 250 Td (The rule for the cooling of water is) Tj 80 -25 Td /Maths 10 Tf (a + b) Tj "
             "-80 -25 Td /F1 10 Tf (where all is constant.) Tj ET"})),
        ElementsAre("The rule for the cooling of water is {1} where all is constant."));
    write({"La regla es {1} donde todo es constante y nada cambia."});
    EXPECT_THAT(text_of(result), testing::MatchesRegex("La regla es α ?\\+ ?β donde todo es constante y nada cambia."));
}

TEST_F(Rewriting, TextInAFormOnATurnedPageIsReplacedInPlace) {
    const Extras extras{.objects = {pdf_stream("/Subtype /Form /BBox [0 0 200 50] /Matrix [0 1 -1 0 100 50]",
                                               "BT /F1 12 Tf 5 5 Td (Harbour dues) Tj ET")},
                        .xobjects = "/Form 4 0 R",
                        .page = "/Rotate 90"};
    EXPECT_THAT(read(make_pdf({"/Form Do"}, extras)), ElementsAre("Harbour dues"));
    write({"港口费"}, "zh");
    EXPECT_EQ(text_of(result), "港口费");
    for (const Viewer viewer : {Viewer::poppler, Viewer::mupdf, Viewer::ghostscript}) {
        const Picture page = render(result, 1, viewer);
        EXPECT_GT(page.ink(), 50);
        EXPECT_EQ(page.crop({50, 80, 130, 100}).ink(), page.ink());
    }
}

}  // namespace
}  // namespace pdftx::test
