#include "batch/walk.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "batch/output_folder.hpp"
#include "batch/plan.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

struct WalkTest : testing::Test {
    void create(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            folder.write(name, name);
        }
    }

    [[nodiscard]] std::vector<Task> tasks(const Inputs& inputs, const char* output = "out") const {
        const std::vector<Edition> editions = {{text::Language::parse("zh_CN")}};
        const std::vector<Source> sources = find_sources(inputs, folder / output, folder / "cache").sources;
        std::vector<Task> planned = plan(sources, editions);
        mark_clashes(planned, folder / output);
        protect_sources(planned, sources, folder / output);
        return planned;
    }

    [[nodiscard]] std::vector<std::string> results(std::initializer_list<const char*> named,
                                                   const char* output = "out") const {
        Inputs inputs;
        for (const char* name : named) {
            inputs.named.push_back(folder / name);
        }
        std::vector<std::string> names;
        for (const Task& task : tasks(inputs, output)) {
            names.push_back(task.result);
        }
        return names;
    }

    test::TempFolder folder;
};

TEST_F(WalkTest, MirrorsTheTreeAndTakesOnlyPdfs) {
    create({"in/a.pdf", "in/sub dir/报告 v1.2.PDF", "in/notes.txt", "in/._a.pdf", "in/x.pdf/inner.pdf"});
    EXPECT_THAT(results({"in/"}), ElementsAre("a.zh.pdf", "sub dir/报告 v1.2.zh.pdf", "x.pdf/inner.zh.pdf"));
}

TEST_F(WalkTest, PutsSeveralFoldersUnderTheirNamesAndNamedFilesAtTheTop) {
    create({"one/a.pdf", "two/a.pdf", "deep/down/b.pdf", "download.17"});
    EXPECT_THAT(results({"one/.", "deep/../two", "deep/down/b.pdf", "download.17"}),
                ElementsAre("one/a.zh.pdf", "two/a.zh.pdf", "b.zh.pdf", "download.17.zh.pdf"));
}

TEST_F(WalkTest, TakesAFileNamedTwiceOnce) {
    create({"in/a.pdf"});
    EXPECT_THAT(results({"in", "in/a.pdf", "./in/"}), ElementsAre("a.zh.pdf"));
}

TEST_F(WalkTest, FollowsLinksButNotLoops) {
    create({"in/real/a.pdf", "elsewhere/b.pdf", "beside.pdf"});
    fs::create_directory_symlink("real", folder / "in/alias");
    fs::create_directory_symlink("..", folder / "in/real/loop");
    fs::create_directory_symlink("..", folder / "in/up");
    fs::create_directory_symlink("../elsewhere", folder / "in/more");
    fs::create_symlink("self", folder / "in/self");
    EXPECT_THAT(results({"in"}), ElementsAre("real/a.zh.pdf", "more/b.zh.pdf"));
}

TEST_F(WalkTest, NeverTakesResultsOrTheCache) {
    create({"a.pdf", "out/x.zh.pdf", "cache/results/y.pdf", "older/theirs.pdf"});
    const FileLock lock = lock_output_folder(folder / "older");
    OutputFolder(folder / "older").deliver("sub/a.de.pdf", folder / "a.pdf", {"digest", "key"});
    EXPECT_THAT(results({"."}), ElementsAre("a.zh.pdf", "older/theirs.zh.pdf"));
}

TEST_F(WalkTest, TellsResultsFromSourcesInOneFolder) {
    create({"in/a.pdf"});
    const FileLock lock = lock_output_folder(folder / "in");
    OutputFolder(folder / "in").deliver("a.zh.pdf", folder / "in/a.pdf", {"digest", "key"});
    EXPECT_THAT(results({"in"}, "in"), ElementsAre("a.zh.pdf"));
}

TEST_F(WalkTest, MarksAResultThatWouldReplaceASource) {
    create({"in/a.pdf", "in/a.zh.pdf"});
    const std::vector<Task> planned = tasks({.named = {folder / "in"}}, "in");
    ASSERT_EQ(planned.size(), 2U);
    EXPECT_TRUE(planned[0].result_is_a_source);
    EXPECT_FALSE(planned[1].result_is_a_source);
}

TEST_F(WalkTest, MarksOnlyTheSourcesThatShareAResult) {
    create({"in/a.pdf", "in/a.PDF", "in/c.pdf", "one/b.pdf", "two/b.pdf"});
    const std::vector<Task> planned = tasks({.named = {folder / "in", folder / "one/b.pdf", folder / "two/b.pdf"}});
    ASSERT_EQ(planned.size(), 5U);
    for (const Task& task : planned) {
        EXPECT_EQ(task.source.problem.empty(), task.source.place == "c.pdf") << task.source.path;
    }
}

TEST_F(WalkTest, RefusesANamedPathThatDoesNotExist) {
    EXPECT_THROW((void)results({"typo"}), UsageError);
}

TEST_F(WalkTest, KeepsListedFilesInsideTheOutputFolder) {
    const std::vector<Task> planned = tasks({.listed = {"sub/gone.pdf", "/far/../away/b.pdf"}});
    ASSERT_EQ(planned.size(), 2U);
    EXPECT_EQ(planned[0].result, "sub/gone.zh.pdf");
    EXPECT_EQ(planned[1].result, "away/b.zh.pdf");
}

}  // namespace
}  // namespace pdftx::batch
