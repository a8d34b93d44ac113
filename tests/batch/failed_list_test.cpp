#include "pdftx/batch/failed_list.hpp"

#include <algorithm>
#include <sstream>

#include <gmock/gmock.h>

#include "pdftx/base/error.hpp"
#include "pdftx/batch/path_list.hpp"
#include "pdftx/batch/worker_pool.hpp"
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

struct FailedListTest : testing::Test {
    test::TempFolder folder;
    fs::path list = folder / "failed.txt";
};

TEST_F(FailedListTest, ChangesOnlyTheEntriesOfItsRun) {
    folder.write("failed.txt", "/fixed.pdf\n/other job.pdf\n");
    update_failed_list(list, {.done = {"/fixed.pdf", "/half.pdf"}, .not_done = {"/half.pdf"}});
    EXPECT_EQ(test::read_file(list), "/half.pdf\n/other job.pdf\n");
}

TEST_F(FailedListTest, ExistsOnlyWhileItHasEntries) {
    update_failed_list(list, {.done = {"/a.pdf"}});
    EXPECT_FALSE(fs::exists(list));
    update_failed_list(list, {.not_done = {"/a.pdf"}});
    EXPECT_TRUE(fs::exists(list));
    update_failed_list(list, {.done = {"/a.pdf"}});
    EXPECT_FALSE(fs::exists(list));
}

TEST_F(FailedListTest, ForgetsFilesDeletedFromTheFoldersOfItsRun) {
    update_failed_list(list, {.not_done = {folder / "in/gone.pdf", folder / "input/gone.pdf"}});
    update_failed_list(list, {.roots = {folder / "in"}});
    EXPECT_EQ(test::read_file(list), (folder / "input/gone.pdf").string() + "\n");
}

TEST_F(FailedListTest, LosesNothingWhenManyJobsShareIt) {
    constexpr int jobs = 40;
    for_each_in_parallel(jobs, 8, [&](std::size_t job) {
        update_failed_list(list, {.not_done = {"/" + std::to_string(job) + ".pdf"}});
    });
    EXPECT_EQ(std::ranges::count(test::read_file(list), '\n'), jobs);
}

}  // namespace
}  // namespace pdftx::batch
