#include "cache/digests.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "base/sha256.hpp"
#include "cache/file_store.hpp"
#include "cache/upkeep.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;

struct DigestsTest : testing::Test {
    /// Asks in one run after another until the file is old enough to be remembered.
    fs::path remembered(const std::string& name, std::string_view contents) {
        fs::path file = folder.write(name, contents);
        const std::int64_t before = rows();
        for (int tries = 0; rows() == before && tries < 300; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            EXPECT_EQ(Digests(database).of(file), sha256(contents));
        }
        return file;
    }

    std::int64_t rows() {
        Transaction transaction = database.read();
        Statement row = transaction.query("SELECT count(*) FROM digests");
        row.next();
        return row.integer(0);
    }

    void execute(std::string_view sql) {
        Transaction transaction = database.write();
        transaction.execute(sql);
        transaction.commit();
    }

    test::TempFolder folder;
    Database database{folder / "cache"};
};

TEST_F(DigestsTest, DoesNotReadAnUnchangedFileAgain) {
    const fs::path file = remembered("a.pdf", "one");
    execute("UPDATE digests SET sha256 = 'remembered'");
    EXPECT_EQ(Digests(database).of(file), "remembered");
}

TEST_F(DigestsTest, NoticesAChangeThatKeepsSizeAndModificationTime) {
    const fs::path file = remembered("a.pdf", "one");
    const auto modified = fs::last_write_time(file);
    fs::last_write_time(folder.write("a.pdf", "two"), modified);
    remembered("later.pdf", "its age proves the other's");
    EXPECT_EQ(Digests(database).of(file), sha256("two"));
    fs::remove(file);
    EXPECT_THROW(std::ignore = Digests(database).of(file), std::system_error);
}

TEST_F(DigestsTest, NoticesChangesWithinOneTickOfTheClock) {
    for (int version = 100; version < 300; ++version) {
        const std::string contents = std::to_string(version);
        ASSERT_EQ(Digests(database).of(folder.write("a.pdf", contents)), sha256(contents));
    }
}

TEST_F(DigestsTest, LearnsFreshResultsOnceTheyHaveSettled) {
    {
        Digests digests(database);
        digests.learn_later(folder.write("gone.pdf", "gone"));
        digests.learn_later(folder.write("result.pdf", "result"));
        fs::remove(folder / "gone.pdf");
        remembered("later.pdf", "its age proves the other's");
    }
    EXPECT_EQ(rows(), 2);
}

TEST_F(DigestsTest, PruneForgetsWhatIsGoneChangedOrUnused) {
    FileStore store(database);
    for (const char* name : {"kept", "gone", "changed", "unused"}) {
        remembered(name, name);
        store.store_skip(name, {sha256(name), "it is already in Spanish", 1});
    }
    fs::remove(folder / "gone");
    folder.write("changed", "since");
    execute("UPDATE skips SET last_used = 0 WHERE key IN ('kept', 'unused')");
    store.count_use("kept");
    store.save_uses();

    prune(database, std::chrono::days(30));
    EXPECT_EQ(rows(), 1);
    EXPECT_TRUE(store.peek_skip("kept"));
    EXPECT_FALSE(store.peek_skip("unused"));

    clear(database, nullptr, {.files = true});
    EXPECT_EQ(rows(), 0);
    EXPECT_FALSE(store.peek_skip("kept"));
}

}  // namespace
}  // namespace pdftx::cache
