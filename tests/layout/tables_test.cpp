#include "sheet.hpp"

namespace pdftx::test {
namespace {

TEST(Tables, AJustifiedCellIsOneTextHoweverWideItsSpaces) {
    Sheet sheet;
    sheet.rule({47, 85, 48, 140}).rule({122, 85, 123, 140}).rule({47, 85, 123, 86}).rule({47, 139, 123, 140});
    sheet.at(50, 100).write("Number").at(110, 100).write("of").lines(50, 112, {"registered", "barges"});
    EXPECT_THAT(sheet.texts(), ElementsAre("Number of registered barges"));
}

TEST(Tables, TheLinesOverAColumnOfFiguresAreOneHeading) {
    Sheet sheet;
    sheet.lines(50, 100, {"Boat", "Weight", "(t)"}).lines(85, 100, {"Lock", "Length", "(m)"});
    sheet.lines(55, 150, {"12.5", "14.0", "9.75"}).lines(92, 150, {"30.5", "28.0", "41.5"});
    EXPECT_THAT(sheet.texts(), ElementsAre("Boat Weight (t)", "Lock Length (m)"));
}

TEST(Tables, ALabelOverAGroupIsNoPartOfItsFirstRow) {
    Sheet sheet;
    sheet.at(50, 100).write("Boats on the lower reach").lines(58, 112, {"Barges with horses", "Barges with engines"});
    sheet.lines(185, 112, {"12", "30"});
    EXPECT_THAT(sheet.texts(), ElementsAre("Boats on the lower reach", "Barges with horses", "Barges with engines"));
}

TEST(Tables, LongDescriptionsInLowerCaseStayInTheirRows) {
    const std::vector<std::string> remarks = {
        "towed along the bank behind one horse", "pushed with poles through shallow water",
        "driven through the locks under steam", "sailed across the lake in good weather"};
    Sheet sheet;
    sheet.lines(50, 100, {"Barge", "Punt", "Tug", "Yawl"}).lines(100, 100, {"Oak", "Pine", "Iron", "Larch"});
    sheet.lines(150, 100, remarks);
    EXPECT_THAT(sheet.texts(), testing::IsSupersetOf(remarks));
}

TEST(Tables, ACommandUnderItsCaptionKeepsItsOwnLine) {
    Sheet sheet;
    sheet.at(50, 100).write("Copy every file of the folder to the second disk", {&bold});
    sheet.at(50, 112).write("duplicate --all ./folder /mnt/second", {&code});
    sheet.at(50, 124).write("Remove every file of the folder from the first disk", {&bold});
    EXPECT_THAT(sheet.texts(), ElementsAre("Copy every file of the folder to the second disk",
                                           "Remove every file of the folder from the first disk"));
}

TEST(Tables, TheLinksOfAMenuAreSeparateLabels) {
    Sheet sheet;
    sheet.at(50, 100).write("Home Boats Locks");
    for (const auto& [left, right] : {std::pair(49, 71), {72, 99}, {100, 127}}) {
        sheet.page.annotations.push_back({{1.0 * left, Sheet::height - 103, 1.0 * right, Sheet::height - 91}, true});
    }
    EXPECT_THAT(sheet.texts(), ElementsAre("Home", "Boats", "Locks"));
}

TEST(Tables, BlocksKnowTheirRegionAndTheRuleThatPartedThem) {
    Sheet sheet;
    sheet.lines(50, 100, {opening, middle, ending}).lines(50, 150, {opening, ending});
    sheet.lines(50, 220, {"Barges", "Ferries"}).lines(200, 220, {"12", "30"});
    const auto blocks = sheet.paragraphs();
    ASSERT_EQ(blocks.size(), 4U);
    EXPECT_EQ(blocks[1].region.first, 0U);
    EXPECT_EQ(blocks[3].region.kind, layout::Region::Kind::table);
    EXPECT_EQ(blocks[3].lines.at(0).rule, "each line has its figures");
}

}  // namespace
}  // namespace pdftx::test
