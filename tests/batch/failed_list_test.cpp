#include "batch/failed_list.hpp"

#include <algorithm>
#include <sstream>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "batch/path_list.hpp"
#include "batch/worker_pool.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

TEST(PathList, ReadsListsAsPeopleSaveThem) {
    std::istringstream list("\xEF\xBB\xBF/a.pdf\r\n\r\n  \"b c.pdf\" \n'd.pdf'\rit's.pdf");
    EXPECT_THAT(read_path_list(list), testing::ElementsAre("/a.pdf", "b c.pdf", "d.pdf", "it's.pdf"));
}

TEST(PathList, RefusesUtf16) {
    std::istringstream list(std::string("\xFF\xFE/\0a\0", 6));
    EXPECT_THROW(read_path_list(list), UsageError);
}

PendingResult pending(const fs::path& source, const std::string& target = "es") {
    return {{source, source.filename()}, "/out" / source.filename() += target};
}

struct FailedListTest : testing::Test {
    test::TempFolder folder;
    fs::path list = folder / "failed.txt";
};

TEST_F(FailedListTest, ChangesOnlyTheEntriesOfItsRun) {
    folder.write("failed.txt", "/fixed.pdf\n/other job.pdf\n");
    update_failed_list(
        list, {.done = {pending("/fixed.pdf"), pending("/half.pdf")}, .not_done = {pending("/half.pdf", "fr")}});
    EXPECT_EQ(test::read_file(list), "/half.pdf\n/other job.pdf\n");
}

TEST_F(FailedListTest, ExistsOnlyWhileItHasEntries) {
    update_failed_list(list, {.done = {pending("/a.pdf")}});
    EXPECT_FALSE(fs::exists(list));
    update_failed_list(list, {.not_done = {pending("/a.pdf")}});
    EXPECT_TRUE(fs::exists(list));
    update_failed_list(list, {.done = {pending("/a.pdf")}});
    EXPECT_FALSE(fs::exists(list));
}

TEST_F(FailedListTest, ForgetsFilesDeletedFromTheFoldersOfItsRun) {
    update_failed_list(list, {.not_done = {pending(folder / "in/gone.pdf"), pending(folder / "input/gone.pdf")}});
    update_failed_list(list, {.roots = {folder / "in"}});
    EXPECT_EQ(test::read_file(list), (folder / "input/gone.pdf").string() + "\n");
}

TEST_F(FailedListTest, KeepsSettingsAndPlacesWhateverTheirBytes) {
    const SavedOptions saved_options = {{"output-dir", "/two\nlines \"quoted\\\xff"}};
    update_failed_list(list, {.not_done = {pending("/in/caf\xe9 \"1\".pdf")}, .saved_options = saved_options});
    const std::vector<FailedJob> jobs = read_failed_list(list);
    ASSERT_EQ(jobs.size(), 1U);
    EXPECT_EQ(jobs[0].saved_options, saved_options);
    EXPECT_EQ(jobs[0].inputs.placed.at(0).place, "caf\xe9 \"1\".pdf");
}

TEST_F(FailedListTest, LosesNothingWhenManyJobsShareIt) {
    constexpr int jobs = 40;
    for_each_in_parallel(jobs, 8, [&](std::size_t job) {
        update_failed_list(list, {.not_done = {pending("/" + std::to_string(job) + ".pdf")}});
    });
    EXPECT_EQ(std::ranges::count(test::read_file(list), '\n'), jobs);
}

}  // namespace
}  // namespace pdftx::batch
