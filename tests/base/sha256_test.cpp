#include "base/sha256.hpp"

#include <gtest/gtest.h>

#include "support/temp_folder.hpp"

namespace pdftx {
namespace {

TEST(Sha256, MatchesThePublishedVector) {
    EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Sha256, KeepsFieldsApart) {
    EXPECT_NE(sha256_of_fields({"ab", "c"}), sha256_of_fields({"a", "bc"}));
}

TEST(Sha256, ReadsFilesOfManyBlocks) {
    const test::TempFolder folder;
    const std::string content(1'000'001, 'a');
    EXPECT_EQ(sha256_of_file(folder.write("big", content)), sha256(content));
    EXPECT_THROW(sha256_of_file(folder / "missing"), std::system_error);
    EXPECT_THROW(sha256_of_file(folder.path()), std::system_error);
}

}  // namespace
}  // namespace pdftx
