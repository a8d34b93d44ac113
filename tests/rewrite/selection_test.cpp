#include "fixture.hpp"

namespace pdftx::test {
namespace {

using rewrite::PageRanges;

std::string line(const std::string& text) {
    return "BT /F1 10 Tf 30 200 Td (" + text + ") Tj ET";
}

TEST(PageRanges, HaveOneSpelling) {
    EXPECT_EQ(PageRanges({{7}, {2, 3}, {1, 1}, {9, 12}, {5, 5}}).to_string(), "1-3,5,7-");
    EXPECT_TRUE(PageRanges({{3}, {1, 2}}).is_all());
    EXPECT_THAT(PageRanges({{2, 2}, {4}}).indices(5), ElementsAre(1, 3, 4));
}

TEST_F(Rewriting, PagesThatWereNotChosenStayAsTheyWere) {
    EXPECT_THAT(read(make_pdf({line("The harbour."), line("The river."), line("The forest.")}),
                     {.pages = PageRanges({{2, 2}})}),
                ElementsAre("The river."));
    write({"El río."});
    EXPECT_EQ(text_of(result), "The harbour. El río. The forest.");
    EXPECT_EQ(render(result, 3), render(folder / "source.pdf", 3));
}

TEST_F(Rewriting, ChosenPagesWithoutTextAreNoErrorUnlessTheyNeedOcr) {
    const std::string pdf = make_pdf({line("The harbour."), "400 0 0 300 0 0 cm /Picture Do", ""});
    EXPECT_THAT([&] { read(pdf, {.pages = PageRanges({{2, 2}})}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("--ocr")));
    EXPECT_THAT(read(pdf, {.pages = PageRanges({{3, 3}})}), ElementsAre());
    EXPECT_THAT(document->why_empty(), HasSubstr("no text"));
    EXPECT_THAT(read(pdf, {.pages = PageRanges({{4, 9}})}), ElementsAre());
    EXPECT_THAT(document->why_empty(), HasSubstr("ends at page 3"));
}

}  // namespace
}  // namespace pdftx::test
