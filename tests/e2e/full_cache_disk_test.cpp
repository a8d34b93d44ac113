// The commands that make room must work when there is none.
#include "cache/database.hpp"
#include "harness/fixture.hpp"
#include "harness/own_mounts.hpp"

namespace pdftx::test {
namespace {

struct FullCacheDisk : EndToEnd {
    void SetUp() override {
        if (!can_have_own_mounts()) {
            GTEST_SKIP() << "a small disk is made in a mount namespace";
        }
        add_files(3);
        ASSERT_EQ(translate({"--cache-dir", "cache"}).exit_code, 0);
    }

    /// The cache moves to a disk without a free block for the command, and back afterwards.
    nlohmann::json on_a_full_disk(const Arguments& action) {
        sandbox.launcher = with_own_mounts(R"(
            mkdir -p disk && mount -t tmpfs -o size=8m small disk && mv cache disk || exit 99
            cat /dev/zero >disk/filler 2>/dev/null
            "$@"; code=$?
            mv disk/cache . && exit $code)");
        const Finished run = sandbox.run(Arguments{"cache", "--json", "--cache-dir", "disk/cache"} + action);
        sandbox.launcher.clear();
        EXPECT_EQ(run.exit_code, 0) << run;
        cache::Database database(sandbox / "cache");
        cache::Transaction transaction = database.read();
        cache::Statement verdict = transaction.query("PRAGMA integrity_check");
        EXPECT_EQ(verdict.next() ? verdict.text(0) : "", "ok");
        return nlohmann::json::parse(run.output);
    }

    [[nodiscard]] int entries(const std::string& store) const {
        return nlohmann::json::parse(
            sandbox.run({"cache", "stats", "--json", "--cache-dir", "cache"}).output)[store]["entries"];
    }
};

TEST_F(FullCacheDisk, StatsAndPruneRun) {
    EXPECT_EQ(on_a_full_disk({"stats"})["files"]["entries"], 3);
    EXPECT_EQ(on_a_full_disk({"prune", "--older-than", "9d"})["files"], 0);
    EXPECT_EQ(on_a_full_disk({"prune", "--older-than", "0s"})["files"], 3);
    EXPECT_THAT(sandbox.files_in("cache/results"), IsEmpty());
    EXPECT_EQ(entries("paragraphs"), 0);
}

TEST_F(FullCacheDisk, ClearingFilesKeepsTheParagraphs) {
    EXPECT_EQ(on_a_full_disk({"clear", "--files"})["files"], 3);
    EXPECT_EQ(entries("files"), 0);
    EXPECT_EQ(entries("paragraphs"), 6);
}

TEST_F(FullCacheDisk, ClearingParagraphsNeedsNoPdfToMakeRoom) {
    EXPECT_EQ(on_a_full_disk({"clear", "--paragraphs"})["paragraphs"], 6);
    EXPECT_EQ(entries("files"), 3);
    EXPECT_EQ(entries("paragraphs"), 0);
}

TEST_F(FullCacheDisk, TheFirstReleasesCacheNeedsNoRoomForItsUpgrade) {
    const fs::path released = examples() / "../../tests/compatibility/0.1.0/home/.cache/pdftx";
    for (const Arguments& action : {Arguments{"clear"}, Arguments{"prune", "--older-than", "0s"}}) {
        fs::remove_all(sandbox / "cache");
        fs::copy(released, sandbox / "cache", fs::copy_options::recursive);
        const nlohmann::json removed = on_a_full_disk(action);
        EXPECT_GT(removed["files"], 0);
        EXPECT_GT(removed["paragraphs"], 0);
    }
}

}  // namespace
}  // namespace pdftx::test
