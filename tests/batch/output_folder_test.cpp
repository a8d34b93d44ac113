#include "pdftx/batch/output_folder.hpp"

#include <fstream>

#include <gtest/gtest.h>

#include "pdftx/base/sha256.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::batch {
namespace {

using enum Occupant::Kind;

struct OutputFolderTest : testing::Test {
    void deliver(const std::string& place) const {
        OutputFolder(folder / "out").deliver(place, folder.write("stored", "pdf"), {sha256("pdf"), "key"});
    }

    [[nodiscard]] Occupant::Kind occupant(const std::string& place, const std::string& key = "key") {
        return OutputFolder(folder / "out").occupant_of(place, key, digests).kind;
    }

    test::TempFolder folder;
    cache::Database database{folder / "cache"};
    cache::Digests digests{database};
};

TEST_F(OutputFolderTest, KnowsItsOwnFilesInLaterRunsWhateverTheirNames) {
    for (const char* place : {"a.pdf", "sub/two\nlines \"quoted\\\xff.pdf"}) {
        EXPECT_EQ(occupant(place), nothing);
        deliver(place);
        EXPECT_EQ(occupant(place, "another key"), ours);
    }
}

TEST_F(OutputFolderTest, TellsEditedResultsFromOtherFiles) {
    deliver("a.pdf");
    folder.write("out/a.pdf", "pdf with notes");
    folder.write("out/b.pdf", "pdf");
    EXPECT_EQ(occupant("a.pdf"), edited);
    EXPECT_EQ(occupant("a.pdf", "key of a revised source"), foreign);
    EXPECT_EQ(occupant("b.pdf"), foreign);
}

TEST_F(OutputFolderTest, SurvivesALedgerLineThatWasCutShort) {
    deliver("a.pdf");
    std::ofstream(folder / "out/.pdftx/results", std::ios::app) << "\n1 abc key \"cut sh";
    deliver("b.pdf");
    EXPECT_EQ(occupant("a.pdf"), ours);
    EXPECT_EQ(occupant("b.pdf"), ours);
}

TEST_F(OutputFolderTest, IsHeldByOneRunAtATime) {
    {
        const OutputFolder first(folder / "out");
        EXPECT_THROW(OutputFolder(folder / "out"), OutputBusy);
    }
    EXPECT_NO_THROW(OutputFolder(folder / "out"));
}

}  // namespace
}  // namespace pdftx::batch
