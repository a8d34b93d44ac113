#include <gmock/gmock.h>

#include "cli/manuals/manuals.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Manual, HasTodaysOptions) {
    const std::string page = test::read_file(std::filesystem::path(PDFTX_SOURCE_DIR) / "docs/commands.md");
    EXPECT_EQ(page, with_options_table(page)) << "run scripts/update-manual";
}

TEST(Manual, OnlyTheTableIsRewritten) {
    const std::string page = with_options_table("Before\n<!-- options -->\nSTALE\n<!-- end of options -->\nAfter\n");
    EXPECT_THAT(page, testing::StartsWith("Before\n<!-- options -->\n"));
    EXPECT_THAT(page, testing::EndsWith("\n<!-- end of options -->\nAfter\n"));
    EXPECT_THAT(page, HasSubstr("\n| `--from LANG` | Source language [auto] |\n"));
    EXPECT_THAT(page, Not(HasSubstr("STALE")));
    EXPECT_THAT(page, Not(HasSubstr("--api-key")));
}

TEST(Manual, APageWithoutAPlaceForTheTableIsRefused) {
    EXPECT_THROW(with_options_table("<!-- options -->\n"), std::invalid_argument);
    EXPECT_THROW(with_options_table("<!-- end of options -->\n<!-- options -->\n"), std::invalid_argument);
}

}  // namespace
}  // namespace pdftx::cli
