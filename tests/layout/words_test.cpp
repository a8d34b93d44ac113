#include "sheet.hpp"

namespace pdftx::test {
namespace {

TEST(Words, LineEndHyphensGoUnlessTheDocumentSpellsTheWordWithOne) {
    Sheet sheet;
    sheet.lines(50, 100,
                {"A well-known barge went down the river in the morn-",
                 "ing and the horses were led along the banks by well-", "known drivers."});
    EXPECT_THAT(sheet.texts(),
                ElementsAre("A well-known barge went down the river in the morning and the horses were led along "
                            "the banks by well-known drivers."));
}

TEST(Words, FormulasCodeAddressesAndNumbersAreKept) {
    Sheet sheet;
    sheet.at(50, 100).write("Let ").write("x", {&maths}).write("2", {.size = 7, .rise = 3.5}).write(" = 4, run ");
    sheet.write("make all", {&code}).write(" for 1,200 files (see https://example.org/a).");
    EXPECT_THAT(sheet.texts(),
                ElementsAre("Let {x2 = 4}, run {make all} for [[1,200]] files (see [[https://example.org/a]])."));
}

TEST(Words, DisplayFormulasListingsAndBareNumbersAreNoParagraphs) {
    Sheet sheet;
    sheet.at(200, 100).write("y = ", {&maths}).write("log ").write("x + z", {&maths});
    sheet.lines(50, 200, {"for (item : items) {", "print(item);"}, {&code}).at(300, 700).write("17");
    EXPECT_THAT(sheet.texts(), ElementsAre());
}

TEST(Words, AFractionTakesItsBarAlong) {
    Sheet sheet;
    sheet.at(50, 100)
        .write("Take ")
        .write("1", {.size = 7, .rise = 4})
        .at(73, 100)
        .write("2", {.size = 7, .rise = -3.5});
    sheet.write(" of it").rule({73, 97.3, 76.5, 97.7});
    const auto found = sheet.paragraphs();
    ASSERT_EQ(spelt(found.at(0).spans), "Take {12} of it");
    EXPECT_EQ(found[0].spans[1].insets.at(0).bars.size(), 1);
    EXPECT_THAT(found[0].shapes, ElementsAre(0));
}

TEST(Words, AnAddressBrokenOverTwoLinesIsOne) {
    EXPECT_THAT(
        Sheet().lines(50, 100, {"The code of the whole thing is at https://example.org/", "barges/river.html"}).texts(),
        ElementsAre("The code of the whole thing is at [[https://example.org/barges/river.html]]"));
}

TEST(Words, AnAddressThatRunsOverTwoLinesIsNotLanguage) {
    for (const char* end : {"river/", "river-"}) {
        Sheet sheet;
        sheet.lines(50, 100, {std::string("https://example.org/the/long/way/down/to/the/") + end, "barges-and-boats"});
        EXPECT_THAT(sheet.texts(), testing::IsEmpty());
    }
}

TEST(Words, ChineseLinesJoinWithoutSpaces) {
    EXPECT_THAT(
        Sheet().lines(50, 100, {"清晨的时候许多驳船沿着河流缓缓而下马匹在", "岸边行走。"}, {.spacing = 1}).texts(),
        ElementsAre("清晨的时候许多驳船沿着河流缓缓而下马匹在岸边行走。"));
}

TEST(Words, TextWithoutUnicodeIsCountedAndNotOffered) {
    std::string garbage;
    for (int count = 0; count < 20; ++count) {
        garbage += "\uFFFD";
    }
    const auto found = layout::find_paragraphs(Sheet().at(50, 100).write(garbage + " ab").page);
    EXPECT_TRUE(found.paragraphs.empty());
    EXPECT_EQ(found.unreadable_glyphs, 20);
}

}  // namespace
}  // namespace pdftx::test
