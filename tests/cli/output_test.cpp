#include <gmock/gmock.h>

#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/summary.hpp"

namespace pdftx::cli {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Progress, EstimatesTheTimeLeft) {
    const Progress::Time start;
    Progress progress(10, start);
    EXPECT_EQ(progress.line(0, start), "0/10 files, ETA --, 0 requests");
    progress.file_ended(false, start + 10s);
    progress.file_ended(true, start + 20s);
    EXPECT_EQ(progress.line(7, start + 20s), "2/10 files, ETA 1m 20s, 1 failed, 7 requests");
}

TEST(Progress, ForgetsTheRushOfCachedFiles) {
    Progress::Time now;
    Progress progress(1160, now);
    for (int file = 0; file < 1040; ++file) {
        now += file < 1000 ? 0s : 60s;
        progress.file_ended(false, now);
    }
    EXPECT_THAT(progress.line(0, now), HasSubstr("ETA 2h 00m"));
}

TEST(Progress, SaysWhyRequestsWait) {
    EXPECT_EQ(describe({}), "");
    EXPECT_EQ(describe({.gate = {.in_use = 1, .withheld = 4, .waiting = 3, .pause_left = 20s},
                        .accepted = 2,
                        .retries = 6,
                        .total_latency = 1s}),
              " | paused for 20s, permits 1 busy 0 free 4 withheld, 3 queued, 6 retried, 500 ms each");
}

TEST(Console, NamesCannotDriveTheTerminal) {
    EXPECT_EQ(printable("报告\x1b[2J\n\xc2\x9b.pdf"), "报告\\x1b[2J\\x0a\\x9b.pdf");
}

TEST(Summary, CountsUnfinishedFilesAsFailedInJson) {
    job::Totals summary;
    summary.failed = summary.unfinished = 1;
    EXPECT_THAT(to_json(summary, false), HasSubstr(R"("failed":2,"unfinished":1)"));
    EXPECT_THAT(to_text(summary, false), HasSubstr("1 failed, 1 unfinished"));
}

TEST(Summary, WritesJsonForANameThatIsNotUtf8) {
    EXPECT_THAT(to_json(FileResult{.source = "/caf\xe9.pdf"}), HasSubstr("/caf\uFFFD.pdf"));
}

}  // namespace
}  // namespace pdftx::cli
