#include "cache/old_notices.hpp"

#include <gmock/gmock.h>

#include "base/findings.hpp"

namespace pdftx::cache {
namespace {

TEST(OldNotices, BecomeFindingsThatGiveTheSameSentences) {
    const std::vector<std::string> notices = {
        "pages 1-3, 7, 9-10: some type had to go below 60% of its size to fit",
        "page 2: a scan or a picture, left as it was; --ocr can read it",
        "the digital signature was removed, since it cannot hold for a translation"};
    std::vector<Finding> findings;
    for (const std::string& notice : notices) {
        add_old_notice(notice, findings);
    }
    EXPECT_EQ(notices_of(findings), notices);
    EXPECT_EQ(pages_to_check(findings), 6U);
    EXPECT_EQ(findings.front().kind, "small_type");
    EXPECT_EQ(findings.back().kind, "signature_removed");
}

}  // namespace
}  // namespace pdftx::cache
