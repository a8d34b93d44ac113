#include "batch/output_folder.hpp"

#include <fstream>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/sha256.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::batch {
namespace {

using enum ExistingFile::Kind;

struct OutputFolderTest : testing::Test {
    void deliver(const std::string& place) const {
        const FileLock lock = lock_output_folder(folder / "out");
        OutputFolder(folder / "out").deliver(place, folder.write("stored", "pdf"), {sha256("pdf"), "key"});
    }

    [[nodiscard]] ExistingFile::Kind existing(const std::string& place, const std::string& key = "key") {
        return OutputFolder(folder / "out").existing_at(place, key, digests).kind;
    }

    test::TempFolder folder;
    cache::Database database{folder / "cache"};
    cache::Digests digests{database};
};

TEST_F(OutputFolderTest, KnowsItsOwnFilesInLaterRunsWhateverTheirNames) {
    for (const char* place : {"a.pdf", "sub/two\nlines \"quoted\\\xff.pdf"}) {
        EXPECT_EQ(existing(place), nothing);
        deliver(place);
        EXPECT_EQ(existing(place, "another key"), ours);
    }
}

TEST_F(OutputFolderTest, TellsEditedResultsFromOtherFiles) {
    deliver("a.pdf");
    folder.write("out/a.pdf", "pdf with notes");
    folder.write("out/b.pdf", "pdf");
    EXPECT_EQ(existing("a.pdf"), edited);
    EXPECT_EQ(existing("a.pdf", "key of a revised source"), foreign);
    EXPECT_EQ(existing("b.pdf"), foreign);
}

TEST_F(OutputFolderTest, SurvivesALogLineThatWasCutShort) {
    deliver("a.pdf");
    std::ofstream(folder / "out/.pdftx/results", std::ios::app) << "\n1 abc key \"cut sh";
    deliver("b.pdf");
    EXPECT_EQ(existing("a.pdf"), ours);
    EXPECT_EQ(existing("b.pdf"), ours);
}

TEST_F(OutputFolderTest, IsHeldByOneRunAtATime) {
    {
        const FileLock first = lock_output_folder(folder / "out");
        EXPECT_THROW((void)lock_output_folder(folder / "out"), OutputBusy);
    }
    EXPECT_NO_THROW((void)lock_output_folder(folder / "out"));
}

}  // namespace
}  // namespace pdftx::batch
