// What shows only across columns and pages: passages and roles.
#include "sheet.hpp"

namespace pdftx::test {
namespace {

using layout::Role;

std::vector<layout::Paragraph> document(std::vector<Sheet> sheets) {
    std::vector<layout::Paragraph> paragraphs;
    for (std::size_t number = 0; number < sheets.size(); ++number) {
        sheets[number].page.index = static_cast<int>(number);
        std::ranges::move(sheets[number].paragraphs(), std::back_inserter(paragraphs));
    }
    layout::find_document_roles(paragraphs);
    return paragraphs;
}

std::vector<std::string> passages(std::vector<Sheet> sheets) {
    const std::vector<layout::Paragraph> paragraphs = document(std::move(sheets));
    std::vector<std::string> texts;
    for (const layout::Passage& passage : layout::find_passages(paragraphs)) {
        std::vector<layout::Span> spans;
        for (const std::size_t part : passage) {
            layout::append_across_break(spans, paragraphs[part].spans);
        }
        texts.push_back(spelt(spans));
    }
    return texts;
}

std::vector<std::string> with_role(Role role, std::vector<Sheet> sheets) {
    std::vector<std::string> texts;
    for (const layout::Paragraph& paragraph : document(std::move(sheets))) {
        if (paragraph.role == role) {
            texts.push_back(to_utf8(paragraph.text()));
        }
    }
    return texts;
}

TEST(Passages, RunOverAColumnPastAFootnoteAndAFigure) {
    Sheet sheet;
    sheet.lines(40, 700, {opening, middle}).at(40, 735).write("A note in small type.", {.size = 8});
    sheet.shape(pdf::Shape::Kind::picture, {320, 100, 550, 600}).at(320, 620).write("Figure 1: The river at dawn.");
    sheet.lines(320, 700, {middle, ending});
    EXPECT_THAT(passages({sheet}), testing::Contains(opening + " " + middle + " " + middle + " " + ending));
}

TEST(Passages, RunOverAPagePastItsRunningHead) {
    const std::string head = "journal of the rivers, the canals and their locks";
    Sheet first;
    first.at(50, 90).write(head).lines(50, 700, {opening, middle});
    Sheet second;
    second.at(50, 90).write(head).lines(50, 140, {ending});
    EXPECT_THAT(passages({first, second}), ElementsAre(head, whole, head));
    EXPECT_THAT(with_role(Role::header, {first, second}), ElementsAre(head, head));
}

TEST(Passages, DoNotRunFromOneCentredBlockToTheNext) {
    Sheet sheet;
    for (const double x : {50, 300}) {
        sheet.at(x, 100).write("barges went down the river in").at(x + 6.5, 112).write("dawns and evenings of 2020");
    }
    EXPECT_EQ(passages({sheet}).size(), 2U);
}

TEST(Passages, DoNotStartAtAHeading) {
    Sheet sheet;
    sheet.at(50, 100).write("Barges and Horses on the Banks of the River", {.font = &bold});
    sheet.lines(50, 130, {opening, middle, ending}).lines(70, 190, {middle, ending});
    EXPECT_EQ(passages({sheet}).size(), 3U);
}

TEST(Roles, CellsAndLabelsAreToldFromTheBodyAndFromCaptions) {
    Sheet sheet;
    sheet.lines(50, 150, {opening, middle, ending});
    sheet.lines(50, 250, {"Barges", "Horses"})
        .lines(200, 250, {"12", "30"})
        .at(50, 280)
        .write("Table 1: What went down the river");
    sheet.shape(pdf::Shape::Kind::stroke, {50, 400, 250, 500}).at(255, 450).write("Depth").at(290, 470).write("Tide");
    EXPECT_THAT(with_role(Role::table, {sheet}), ElementsAre("Barges", "Horses"));
    EXPECT_THAT(with_role(Role::figure, {sheet}), ElementsAre("Depth", "Tide"));
}

TEST(Roles, ReferencesRunFromTheirHeadingToTheNext) {
    const Pen heading{.font = &bold, .size = 12};
    Sheet contents;
    contents.at(50, 200).write("References", heading).lines(50, 230, {opening, middle, ending});
    Sheet end;
    end.at(50, 200).write("7 References", heading).at(50, 230).write("River Board. Locks and weirs. 1987.");
    end.at(50, 300).write("Tables", heading).lines(50, 330, {opening, middle, ending});
    EXPECT_THAT(with_role(Role::reference, {contents, end}), ElementsAre("River Board. Locks and weirs. 1987."));
}

}  // namespace
}  // namespace pdftx::test
