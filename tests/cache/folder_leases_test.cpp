#include "cache/folder_leases.hpp"

#include <csignal>
#include <optional>
#include <vector>

#include <gtest/gtest.h>

#include "support/temp_folder.hpp"

namespace pdftx::cache {
namespace {

using Names = std::vector<std::string>;

struct FolderLeasesTest : testing::Test {
    test::TempFolder folder;
    FolderLeases mine{folder.path()};
    FolderLeases theirs{folder.path()};
};

TEST_F(FolderLeasesTest, GivesEachNameToOneProcessUntilItsLastLeaseEnds) {
    std::optional<FolderLease> first = theirs.try_take(Names{"a", "c"});
    const FolderLease second = theirs.try_take(Names{"c"});
    EXPECT_FALSE(mine.try_take(Names{"a"}).holds("a"));
    first.reset();
    const FolderLease lease = mine.try_take(Names{"a", "b", "c"});
    EXPECT_TRUE(lease.holds("a") && lease.holds("b"));
    EXPECT_FALSE(lease.holds("c"));
}

TEST_F(FolderLeasesTest, AKilledHolderBlocksNobody) {
    const auto die_holding = [this] {
        const FolderLease lease = theirs.try_take(Names{"a"});
        std::raise(lease.holds("a") ? SIGKILL : SIGTERM);
    };
    EXPECT_EXIT(die_holding(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(mine.try_take(Names{"a"}).holds("a"));
}

TEST_F(FolderLeasesTest, GrantsEverythingWithoutItsFile) {
    FolderLeases homeless(folder / "missing");
    EXPECT_TRUE(homeless.try_take(Names{"a"}).holds("a"));
}

}  // namespace
}  // namespace pdftx::cache
