// Things that stand in or beside a paragraph's lines, and must not derail it.
#include "sheet.hpp"

namespace pdftx::test {
namespace {

using testing::Contains;

TEST(Lines, ADropCapIsTheFirstLetter) {
    Sheet sheet;
    sheet.at(50, 112)
        .write("T", {.size = 28})
        .lines(66, 100, {opening.substr(1), middle.substr(4)})
        .at(50, 124)
        .write(ending);
    EXPECT_THAT(sheet.texts(), ElementsAre(opening + " " + middle.substr(4) + " " + ending));
}

TEST(Lines, SmallCapitalsAndLetterSpacingKeepWordsWhole) {
    Sheet sheet;
    sheet.at(50, 50).write("RIVER TRADE", {.spacing = 3});
    sheet.at(50, 100).write("R").write("IVER", {.size = 8}).write(" T").write("RADE", {.size = 8});
    EXPECT_THAT(sheet.texts(), ElementsAre("RIVER TRADE", "RIVER TRADE"));
    EXPECT_EQ(sheet.paragraphs().back().spans.size(), 1U);
}

TEST(Lines, OverprintingIsBoldAndIsErasedWhole) {
    Sheet sheet;
    sheet.at(50, 100).write("Locks").at(50.3, 100).write("Locks");
    EXPECT_THAT(sheet.texts(), ElementsAre("Locks"));
    EXPECT_TRUE(sheet.paragraphs().at(0).style.bold);
    EXPECT_EQ(sheet.paragraphs().at(0).glyphs.size(), 10U);
}

TEST(Lines, NumbersInEitherMarginAreNoPartOfTheText) {
    const std::string named = "Rhine boats went with a driver on a bank next to";
    for (const double x : {25, 300}) {
        Sheet sheet;
        sheet.lines(50, 100, {opening, middle, named, middle, ending}).lines(x, 100, {"11", "12", "13", "14", "15"});
        EXPECT_THAT(sheet.texts(), ElementsAre(opening + " " + middle + " " + named + " " + middle + " " + ending))
            << x;
    }
}

TEST(Lines, AStampOverThemIsAParagraphOfItsOwn) {
    Sheet sheet;
    sheet.at(0, Sheet::height).write("DRAFT", {.size = 40});
    for (pdf::Glyph& glyph : sheet.page.glyphs) {
        glyph.matrix = glyph.matrix * Matrix::rotation(0.5) * Matrix::translation(90, 660);
    }
    sheet.page.glyphs.back().matrix = Matrix::rotation(0.03) * sheet.page.glyphs.back().matrix;
    EXPECT_THAT(sheet.lines(50, 100, {opening, middle, ending}).texts(), ElementsAre(whole, "DRAFT"));
}

TEST(Lines, OfANarrowRaggedColumnRunOnPastCapitals) {
    const std::vector<std::string> column = {"The barges went down the wide",   "river past the mills near",
                                             "Upper Weir until they saw",       "Saint Anne’s lock, which was",
                                             "closed until the first of June,", "2020."};
    EXPECT_EQ(Sheet().lines(50, 100, column).lines(210, 100, column).texts().size(), 2U);
}

TEST(Lines, JustifiedSpacesUnderEachOtherAreNoGutter) {
    Sheet sheet;
    sheet.at(50, 100).write(opening).at(50, 136).write(middle);
    for (const double baseline : {112, 124}) {
        sheet.at(50, baseline).write("the horses went").at(129, baseline).write("with a driver on the bank next to");
    }
    EXPECT_EQ(sheet.texts().size(), 1U);
}

TEST(Lines, MostlyOfSmallCapitalsStayInTheirParagraph) {
    Sheet sheet;
    sheet.at(50, 100).write(opening).at(50, 112).write("in ").write(
        "‘‘FURTHER NOTES ON THE LOCKS AND THE WEIRS OF A RIVER’’", {.size = 8});
    EXPECT_THAT(sheet.at(50, 124).write(ending).texts(),
                ElementsAre(opening + " in “FURTHER NOTES ON THE LOCKS AND THE WEIRS OF A RIVER” " + ending));
}

TEST(Lines, BesideATableOfShortWordsStayTogether) {
    Sheet sheet;
    sheet.lines(50, 100, {opening, middle, ending}).lines(295, 100, {"Tug", "Cog", "Ark"});
    EXPECT_THAT(sheet.texts(), Contains(whole));
}

TEST(Lines, LeaveSomeOfTheGapToTheNextParagraph) {
    const auto found = Sheet().lines(50, 100, {opening, middle, ending}).lines(50, 148, {opening, ending}).paragraphs();
    EXPECT_THAT(found.at(1).box.y0 - found.at(0).room.y1, testing::DoubleNear(7, 0.1));
}

TEST(Lines, ThatWrapAroundAPictureKeepTheirEdgeAndAreJustified) {
    Sheet sheet;
    const std::string beside = middle.substr(17);
    sheet.lines(127, 100, {beside, beside, beside})
        .lines(50, 136, {middle, middle})
        .shape(pdf::Shape::Kind::picture, {50, 90, 100, 124});
    const layout::Paragraph paragraph = sheet.paragraphs().at(0);
    EXPECT_EQ(paragraph.align, layout::Align::justified);
    EXPECT_EQ(paragraph.notches.back().x1, 127);
}

TEST(Lines, WhiteWordsOnABadgeStayOnIt) {
    Sheet sheet;
    sheet.shape(pdf::Shape::Kind::fill, {81, 90, 105, 104}).at(50, 100).write("Barges New");
    std::for_each(sheet.page.glyphs.end() - 3, sheet.page.glyphs.end(), [](pdf::Glyph& glyph) { glyph.white = true; });
    EXPECT_THAT(sheet.texts(), ElementsAre("Barges", "New"));
}

TEST(Lines, OfVerseAndNumberedRowsStayApart) {
    EXPECT_EQ(Sheet().lines(50, 100, {"The river runs", "Past field and mill,", "And never stops"}).texts().size(), 3U);
    Sheet form;
    form.lines(20, 100, {"1", "2", "3"})
        .lines(65, 100,
               {"Resident of the river towns, or of the towns on the lake",
                "Resident of the hill towns, or of the towns on a pass", "Other"});
    form.at(50, 200).write("9a  Taxable interest").at(50, 212).write("b Exempt interest");
    EXPECT_EQ(form.texts().size(), 5U);
    EXPECT_THAT(form.texts(), testing::IsSupersetOf({"Taxable interest", "Exempt interest"}));
}

TEST(Lines, OfAContentsPageEachOwnTheirLeader) {
    Sheet sheet;
    sheet.lines(50, 100, {"The river ....................", "the locks ...................."})
        .lines(205, 100, {"3", "9"});
    EXPECT_THAT(sheet.texts(), ElementsAre("The river", "the locks"));
    EXPECT_TRUE(sheet.paragraphs().at(1).leader);
}

TEST(Lines, TagsPartCellsThatAlmostTouch) {
    EXPECT_THAT(Sheet().at(50, 100).write("ITEM ", {.block = 1}).write("NAME", {.block = 2}).texts(),
                ElementsAre("ITEM", "NAME"));
}

TEST(Lines, HeadingsOfColumnsUnderAWideOneStayApart) {
    Sheet sheet;
    sheet.at(50, 100)
        .write("Kinds of discussion")
        .at(50, 112)
        .write("None")
        .at(81, 112)
        .write("Brief")
        .at(117, 112)
        .write("Long");
    EXPECT_THAT(sheet.rule({40, 116, 200, 116.5}).texts(), ElementsAre("Kinds of discussion", "None", "Brief", "Long"));
}

TEST(Lines, ADisplayFormulaIsNoPartOfTheWordsAfterIt) {
    Sheet sheet;
    sheet.at(120, 100).write("x=y+z", {.font = &maths}).lines(50, 112, {middle, ending});
    EXPECT_THAT(sheet.texts(), ElementsAre(middle + " " + ending));
}

TEST(Lines, ItalicProseIsProseAndARomanPageNumberIsNot) {
    EXPECT_THAT(Sheet().lines(50, 100, {opening, middle, ending}, {.font = &italic}).at(300, 760).write("iv").texts(),
                ElementsAre(whole));
}

TEST(Lines, AnUnderlineThatSkipsDescendersIsOneUnderline) {
    Sheet sheet;
    sheet.at(50, 100)
        .write("barge docks")
        .rule({50, 101, 64, 101.5})
        .rule({71, 101, 75, 101.5})
        .rule({75.5, 101, 77.5, 101.5})
        .rule({78, 101, 103, 101.5});
    const layout::Paragraph paragraph = sheet.paragraphs().at(0);
    EXPECT_EQ(paragraph.spans.size(), 1U);
    EXPECT_TRUE(paragraph.style.underline);
    EXPECT_EQ(paragraph.shapes.size(), 4U);
}

TEST(Lines, TakeTheirShadowAlongButNotTheirButton) {
    Sheet sheet;
    sheet.shape(pdf::Shape::Kind::picture, {45, 88, 80, 106}).at(50, 100).write("Locks");
    EXPECT_THAT(sheet.paragraphs().at(0).shapes, testing::IsEmpty());
    sheet.page.shapes[0].faint = true;
    EXPECT_THAT(sheet.paragraphs().at(0).shapes, ElementsAre(0));
}

TEST(Lines, RunDownThePageEvenInAFontMeantForRows) {
    Sheet sheet;
    const std::vector<std::string> column = {"川", "を", "下", "る", "船", "は", "朝", "早", "く", "出"};
    sheet.lines(230, 100, column).lines(215, 100, column).lines(200, 100, column).lines(185, 100, {"た", "。"});
    EXPECT_THAT(sheet.texts(), ElementsAre("川を下る船は朝早く出川を下る船は朝早く出川を下る船は朝早く出た。"));
    EXPECT_TRUE(sheet.paragraphs().at(0).vertical);
}

TEST(Lines, OfHebrewAreReadFromTheRight) {
    EXPECT_THAT(Sheet().at(50, 100).write("םויב 12 םולש").texts(), ElementsAre("שלום [[12]] ביום"));
}

TEST(Lines, OfKoreanJoinWithASpaceOnlyWhereOneWasDrawn) {
    Sheet sheet;
    const std::string line = "배는 이른 아침에 강을 따라 내려가서 물가의 수";
    sheet.at(50, 100).write(line).at(50, 112).write(line);
    sheet.page.glyphs.push_back(sheet.page.glyphs.back());
    sheet.page.glyphs.back().text = U" ";
    sheet.at(50, 124).write(line).at(50, 136).write("문에 닿았다.");
    EXPECT_THAT(sheet.texts(), Contains(line + line + " " + line + "문에 닿았다."));
}

}  // namespace
}  // namespace pdftx::test
