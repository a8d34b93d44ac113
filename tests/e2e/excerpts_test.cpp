// --excerpt: a result with only the pages that --pages names.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

std::string page_with(int number) {
    return "BT /F1 10 Tf 30 200 Td (" + sentence(number) + ") Tj ET";
}

struct Excerpts : EndToEnd {
    [[nodiscard]] std::string count_pages(const std::string& result) const {
        return run_process({{"qpdf", "--show-npages", sandbox / "translated" / result}}).output;
    }

    const fs::path source =
        sandbox.write("in/a.pdf", make_pdf({page_with(1), page_with(2), page_with(3), page_with(4)}));
};

TEST_F(Excerpts, HaveANameAndAKeyOfTheirOwnAndCostNothingMore) {
    ASSERT_EQ(translate({"--pages", "2,4"}).exit_code, 0);
    sandbox.environment = {"PDFTX_EXCERPT=1"};
    const Finished run = translate({"--pages", "2,4"});
    EXPECT_EQ(run.file("a.pdf")["status"], "translated");
    EXPECT_EQ(run.file("a.pdf")["pages"], 2);
    EXPECT_EQ(run.summary()["requests"], 0);
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("a.zh.p2,4.excerpt.pdf", "a.zh.p2,4.pdf"));
    EXPECT_EQ(translate({"--pages", "2,4"}).file("a.pdf")["status"], "cached");
}

TEST_F(Excerpts, HoldOnlyTheChosenPages) {
    ASSERT_EQ(translate({"--pages", "4,2", "--excerpt", "--layout", "mono,alternate,side-by-side"}).exit_code, 0);
    EXPECT_EQ(count_pages("a.zh.p2,4.excerpt.pdf"), "2\n");
    EXPECT_EQ(count_pages("a.zh.p2,4.excerpt.side-by-side.pdf"), "2\n");
    EXPECT_EQ(count_pages("a.zh.p2,4.excerpt.alternate.pdf"), "4\n");
    EXPECT_THAT(text_of(sandbox / "translated/a.zh.p2,4.excerpt.alternate.pdf"),
                testing::AllOf(HasSubstr(sentence(2)), Not(HasSubstr(sentence(3)))));
}

TEST_F(Excerpts, NeedPagesAndAServiceThatTakesParagraphs) {
    const Finished whole = translate({"--excerpt"});
    EXPECT_EQ(whole.exit_code, 2);
    EXPECT_THAT(whole.errors, HasSubstr("--excerpt needs --pages"));
    const Finished documents =
        sandbox.run({"translate", "in", "--dry-run", "--service", "deepl-document", "--pages", "2", "--excerpt"});
    EXPECT_EQ(documents.exit_code, 2);
    EXPECT_THAT(documents.errors, HasSubstr("--excerpt cannot apply"));
}

}  // namespace
}  // namespace pdftx::test
