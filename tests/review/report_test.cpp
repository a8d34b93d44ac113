#include "review/report.hpp"

#include <gtest/gtest.h>

namespace pdftx::review {
namespace {

/// The result's page that is shown beside `page` of a source of which pages 3, 4 and 7 were translated.
int page_beside(int page, rewrite::Layout layout, bool is_excerpt) {
    const batch::Edition edition{text::Language::parse("es"), rewrite::PageRanges({{3, 4}, {7, 7}}), layout,
                                 is_excerpt};
    Report report;
    report.add({.edition = edition}, {.layout = std::string(name_of(layout)),
                                      .findings = {{"small_type", Finding::Level::check, page, "small"}}});
    int shown = -1;
    std::ignore =
        report.page({}, [&](std::span<const PageToShow> pages, const ShowPage&) { shown = pages[0].result_page; });
    return shown;
}

TEST(Report, PairsASourcesPageWithItsTranslation) {
    using enum rewrite::Layout;
    EXPECT_EQ(page_beside(7, mono, false), 7);
    EXPECT_EQ(page_beside(7, alternate, false), 10);
    EXPECT_EQ(page_beside(7, mono, true), 3);
    EXPECT_EQ(page_beside(7, side_by_side, true), 3);
    EXPECT_EQ(page_beside(7, alternate, true), 6);
    EXPECT_EQ(page_beside(5, mono, true), 0) << "the excerpt lacks it";
}

}  // namespace
}  // namespace pdftx::review
