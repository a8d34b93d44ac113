#include <numbers>

#include "sheet.hpp"

namespace pdftx::test {
namespace {

using layout::Align;

TEST(Paragraphs, LinesOfRunningTextAreOne) {
    EXPECT_THAT(Sheet().lines(50, 100, {opening, middle, ending}).texts(), ElementsAre(whole));
}

TEST(Paragraphs, EndAtAShortLineAnIndentOrAGap) {
    Sheet sheet;
    sheet.lines(50, 100, {opening, middle, ending, opening, middle + "."});
    sheet.at(65, 160).write("Then they stopped at a lock and had to wait for").lines(50, 172, {middle + "."});
    sheet.lines(50, 190, {opening, ending});
    EXPECT_EQ(sheet.paragraphs().size(), 4);
    EXPECT_DOUBLE_EQ(sheet.paragraphs()[2].indent, 15);
}

TEST(Paragraphs, ColumnsAreReadOneAfterAnotherEvenWhenPaintedRowByRow) {
    Sheet sheet;
    sheet.at(200, 60).write("A title over both columns", {.size = 16});
    const std::vector<std::string> rows{opening, middle, ending};
    for (int row = 0; row < 3; ++row) {
        sheet.at(50, 100 + 12 * row)
            .write(rows[row])
            .at(290, 100 + 12 * row)
            .write(row == 2 ? "the canal." : rows[row]);
    }
    EXPECT_THAT(sheet.texts(), ElementsAre("A title over both columns", whole, opening + " " + middle + " the canal."));
}

TEST(Paragraphs, AHeadingIsApartFromItsTextAndItsNumberStays) {
    Sheet sheet;
    sheet.at(50, 88)
        .write("2.1", {&bold})
        .at(75, 88)
        .write("Results", {&bold})
        .lines(50, 100, {opening, middle, ending});
    EXPECT_THAT(sheet.texts(), ElementsAre("Results", whole));
}

TEST(Paragraphs, ListItemsLeaveTheirMarkersAndKeepWrappedLines) {
    Sheet sheet;
    sheet.at(50, 100).write("• " + opening).at(58, 112).write(ending).at(50, 124).write("• Second item");
    sheet.at(50, 136).write("(a)").at(75, 136).write("third item");
    EXPECT_THAT(sheet.texts(), ElementsAre(opening + " " + ending, "Second item", "third item"));
}

TEST(Paragraphs, UnruledTablesAreReadCellByCell) {
    Sheet sheet;
    sheet.lines(50, 100, {"Wheat", "Barley", "Winter oats"})
        .lines(150, 100, {"12", "345", "6.7"})
        .lines(200, 100, {"North", "South", "East"});
    EXPECT_THAT(sheet.texts(), ElementsAre("Wheat", "Barley", "Winter oats", "North", "South", "East"));
}

TEST(Paragraphs, AWrappedCellIsWholeAndRulesPartItFromItsNeighbours) {
    Sheet sheet;
    sheet.lines(52, 100, {"Northern", "Harbour", "Next row"}).at(98, 100).write("Beside");
    sheet.rule({50, 90, 50.5, 130}).rule({95, 90, 95.5, 130}).rule({50, 115, 150, 115.5});
    EXPECT_THAT(sheet.texts(), ElementsAre("Northern Harbour", "Next row", "Beside"));
}

TEST(Paragraphs, AnAddressKeepsItsLines) {
    EXPECT_THAT(Sheet().lines(50, 100, {"Harbour Office", "Old Quay Street", "Northport"}).texts(),
                ElementsAre("Harbour Office", "Old Quay Street", "Northport"));
}

TEST(Paragraphs, TurnedTextIsReadLikeAnyOther) {
    Sheet sheet;
    sheet.lines(50, 300, {opening, middle, ending});
    for (pdf::Glyph& glyph : sheet.page.glyphs) {
        glyph.matrix = glyph.matrix * Matrix::rotation(std::numbers::pi / 2) * Matrix::translation(600, 0);
    }
    EXPECT_THAT(sheet.texts(), ElementsAre(whole));
}

TEST(Paragraphs, AlignmentIsMeasured) {
    Sheet sheet;
    sheet.at(275, 50).write("Centrepage").lines(50, 200, {opening, middle, middle, ending});
    sheet.at(400, 400).write("ragged on the left and").at(461, 412).write("set right");
    const auto found = sheet.paragraphs();
    const auto align_at = [&found](double baseline) {
        return std::ranges::find(found, baseline - Sheet::height, &layout::Paragraph::first_baseline)->align;
    };
    ASSERT_EQ(found.size(), 3);
    EXPECT_EQ(align_at(50), Align::centre);
    EXPECT_EQ(align_at(200), Align::justified);
    EXPECT_EQ(align_at(400), Align::right);
}

TEST(Paragraphs, AnIndentIsNotTakenForCentring) {
    Sheet sheet;
    sheet.at(59, 100).write("Then the barge went down that river by the mills").lines(50, 112, {middle, middle});
    EXPECT_NE(sheet.paragraphs().at(0).align, Align::centre);
}

TEST(Room, EndsAtRulesPicturesAndOtherText) {
    Sheet sheet;
    sheet.at(50, 100).write("Label").rule({120, 80, 120.5, 130}).shape(pdf::Shape::Kind::picture, {40, 120, 100, 200});
    sheet.lines(200, 100, {opening, middle, ending}).lines(200, 150, {opening, ending});
    const auto found = sheet.paragraphs();
    ASSERT_EQ(found.size(), 3);
    EXPECT_NEAR(found[0].room.x1, 118, 2);
    EXPECT_NEAR(found[0].room.y1 + Sheet::height, 118, 2);
    EXPECT_GT(found[1].room.y1, found[1].box.y1);
    EXPECT_LT(found[1].room.y1, found[2].box.y0);
}

TEST(Room, StaysOnItsFill) {
    Sheet sheet;
    sheet.shape(pdf::Shape::Kind::fill, {40, 85, 140, 108}).at(50, 100).write("Label");
    const Rect room = sheet.paragraphs().at(0).room;
    EXPECT_NEAR(room.x1, 138, 2);
    EXPECT_LE(room.y1 + Sheet::height, 108);
}

TEST(Paragraphs, ANumberThatCompletesTheLineAboveMarksNoItem) {
    Sheet sheet;
    sheet.lines(50, 100, {opening, "the horses that went with a driver fill up section"});
    sheet.at(50, 124).write("4.6.  They all rest.");
    EXPECT_EQ(sheet.texts().size(), 1U);
}

TEST(Paragraphs, APathThatEndsInASlashCanEndAParagraph) {
    const std::string path = "Every log of the barges is kept in /var/river/";
    EXPECT_EQ(Sheet()
                  .lines(50, 100, {path, "In the morning the keeper of the lock reads each of them aloud to us."})
                  .texts()
                  .size(),
              2U);
}

TEST(Paragraphs, AColumnThatStartsUnderAFigureIsStillReadFirst) {
    Sheet sheet;
    sheet.lines(320, 100, {"Second " + middle, ending}).lines(320, 200, {"Third " + middle, ending});
    sheet.lines(30, 200, {"First " + middle, ending});
    using testing::StartsWith;
    EXPECT_THAT(sheet.texts(), ElementsAre(StartsWith("First"), StartsWith("Second"), StartsWith("Third")));
}

TEST(Paragraphs, LabelsOverListingsAreNoSentence) {
    Sheet sheet;
    sheet.at(50, 100).write("barges").at(100, 115).write("list --barges", {&code});
    sheet.at(50, 130).write("ferries").at(100, 145).write("list --ferries", {&code});
    EXPECT_EQ(layout::find_passages(sheet.paragraphs()).size(), 2U);
}

TEST(Paragraphs, TheClausesOfAContractStayApart) {
    const std::vector<std::string> clauses = {
        "(b) The carrier shall tell the keeper of the lock --", "(i) Its weight; and",
        "(ii) The length of every barge that it brings down the river;", "(c)(1) The carrier shall pay."};
    const auto blocks = Sheet().lines(50, 100, clauses).paragraphs();
    EXPECT_EQ(layout::find_passages(blocks).size(), clauses.size());
}

TEST(Paragraphs, ProseOverColumnsOfFiguresIsNotCutIntoHeadings) {
    Sheet sheet;
    sheet.at(50, 100).write("on Schedule B of River Board Papers, December").at(269, 100).write("31 March");
    sheet.lines(200, 130, {"12", "30"}).lines(290, 130, {"14", "28"});
    EXPECT_EQ(sheet.texts().size(), 1U);
}

TEST(Paragraphs, TheLetterOfATickBoxStaysAtItsBox) {
    Sheet sheet;
    sheet.at(50, 100).write("Form 8396 ").write("b", {&bold}).shape(pdf::Shape::Kind::stroke, {104, 92, 112, 100});
    EXPECT_THAT(sheet.texts(), ElementsAre("Form [[8396]]"));
}

TEST(Paragraphs, AnAddressIsWholeWhereverALineEndsInIt) {
    const auto texts = Sheet().lines(50, 100, {opening + " http", "s://example.org/river"}).texts();
    EXPECT_THAT(texts, ElementsAre(opening + " [[https://example.org/river]]"));
}

TEST(Paragraphs, ARunningHeadIsNoLineOfDoubleSpacedText) {
    Sheet sheet;
    sheet.at(165, 78)
        .write("The River Act of 1998 and its Two Schedules, Part A")
        .lines(50, 100, {middle + " " + middle, ending});
    EXPECT_EQ(layout::find_passages(sheet.paragraphs()).size(), 2U);
}

TEST(Paragraphs, TheAnswerAtATickBoxIsNoPartOfTheQuestion) {
    Sheet sheet;
    sheet.shape(pdf::Shape::Kind::stroke, {38, 92, 46, 100})
        .at(50, 100)
        .write("No")
        .at(67, 100)
        .write("Boats were hired");
    EXPECT_THAT(sheet.texts(), ElementsAre("No", "Boats were hired"));
}

TEST(Paragraphs, ACapitalHasTheStyleOfItsWord) {
    Sheet sheet;
    sheet.at(50, 100).write("Date: ", {.size = 8}).write("the first of the month");
    EXPECT_EQ(sheet.paragraphs().at(0).spans.at(0).text, U"Date: ");
}

TEST(Paragraphs, BulletsThatClaimToBeKanaStillMarkItems) {
    EXPECT_THAT(Sheet().lines(50, 100, {"ｴ savings, and", "ｴ money from work"}).texts(),
                ElementsAre("savings, and", "money from work"));
}

}  // namespace
}  // namespace pdftx::test
