#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using nlohmann::json;

struct Findings : EndToEnd {};

TEST_F(Findings, AreValuesThatACachedFileRepeats) {
    add_files(1);
    const std::string picture = "400 0 0 300 0 0 cm /Picture Do";
    sandbox.write("in/mixed.pdf", make_pdf({"BT /F1 12 Tf 30 240 Td (" + sentence(900) + ") Tj ET", picture, picture}));
    const Finished first = translate();
    EXPECT_EQ(first.file("0.pdf").at("findings"), json::array());
    const json findings = first.file("mixed.pdf").at("findings");
    ASSERT_EQ(findings.size(), 2U) << first;
    EXPECT_EQ(findings[1]["kind"], "scanned_page");
    EXPECT_EQ(findings[1]["level"], "check");
    EXPECT_EQ(findings[1]["page"], 3);
    EXPECT_THAT(first.file("mixed.pdf")["notices"],
                ElementsAre("pages 2-3: " + findings[1]["message"].get<std::string>()));
    EXPECT_EQ(first.summary()["to_check"], 2);

    const Finished second = translate();
    EXPECT_EQ(second.file("mixed.pdf")["status"], "cached");
    EXPECT_EQ(second.file("mixed.pdf")["findings"], findings);
    EXPECT_EQ(second.summary()["to_check"], 2);
}

}  // namespace
}  // namespace pdftx::test
