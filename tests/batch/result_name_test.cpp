#include "batch/result_name.hpp"

#include <gmock/gmock.h>

#include "base/sha256.hpp"
#include "batch/output_folder.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::batch {
namespace {

Edition chinese() {
    return {text::Language::parse("zh")};
}

TEST(ResultName, IsShortenedOnlyWhenItMustBe) {
    const std::string fits(248, 'a');
    EXPECT_EQ(result_name("sub/" + fits + ".pdf", chinese()), "sub/" + fits + ".zh.pdf");
    EXPECT_EQ(result_name("sub/" + fits + "b.pdf", chinese()),
              "sub/" + fits.substr(0, 150) + "~" + sha256(fits + "b").substr(0, 16) + ".zh.pdf");
}

TEST(ResultName, LeadsBackToAShortenedOrExcludedSource) {
    const test::TempFolder folder;
    const std::string long_name = std::string(250, 'a') + ".pdf";
    const FileLock lock = lock_output_folder(folder / "out");
    for (const char* place : {long_name.c_str(), "excluded.pdf", "old/deep/a.pdf", "gone.pdf"}) {
        OutputFolder(folder / "out").deliver(result_name(place, chinese()), folder.write("pdf", ""), {"digest", "key"});
    }
    const Found found{.sources = {{.place = long_name}}, .excluded = {{.place = "excluded.pdf"}, {.place = "old"}}};
    EXPECT_THAT(results_without_source(found, folder / "out"), testing::ElementsAre("gone.zh.pdf"));
}

}  // namespace
}  // namespace pdftx::batch
