#include "base/atomic_file.hpp"

#include <csignal>
#include <fstream>

#include <gtest/gtest.h>

#include "support/temp_folder.hpp"

namespace pdftx {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t count_entries(const test::TempFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST(AtomicFile, ReplacesTheDestinationOnlyOnCommit) {
    const test::TempFolder folder;
    const fs::path destination = folder.write("a.txt", "old");
    AtomicFile file(destination);
    file.append("new ");
    file.append_file(destination);
    EXPECT_EQ(test::read_file(destination), "old");
    file.commit();
    EXPECT_EQ(test::read_file(destination), "new old");
    EXPECT_EQ(count_entries(folder), 1);
}

TEST(AtomicFile, CanBeWrittenThroughItsPath) {
    const test::TempFolder folder;
    const fs::path longest_name = folder / std::string(255, 'n');
    AtomicFile file(longest_name, AtomicFile::owner_only);
    std::ofstream(file.path()) << "contents";
    file.commit();
    EXPECT_EQ(test::read_file(longest_name), "contents");
    EXPECT_EQ(fs::status(longest_name).permissions(), AtomicFile::owner_only);
}

TEST(AtomicFile, LeavesNothingWhenItsWriterIsKilled) {
    const test::TempFolder folder;
    const auto die_while_writing = [&] {
        AtomicFile file(folder / "a.txt");
        file.append("half");
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(die_while_writing(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(count_entries(folder), 0);
}

TEST(AtomicFile, LeavesNothingWhenTheCommitFails) {
    const test::TempFolder folder;
    folder.write("taken/inside", "");
    EXPECT_THROW(AtomicFile(folder / "taken").commit(), std::system_error);
    EXPECT_EQ(count_entries(folder), 1);
}

TEST(AtomicFileCopy, HasTheBytesButNotTheFateOfItsSource) {
    const test::TempFolder folder;
    const std::string blocks(200'000, 'a');
    const auto source = folder.write("source", blocks);
    AtomicFile copy(folder / "copy");
    copy.append_file(source);
    copy.append_file(source);
    copy.commit();
    std::fstream(source, std::ios::in | std::ios::out) << "edited";
    EXPECT_TRUE(test::read_file(folder / "copy") == blocks + blocks);
}

}  // namespace
}  // namespace pdftx
