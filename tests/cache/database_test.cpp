#include "cache/database.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr auto insert = "INSERT INTO paragraphs (key, translation, characters) VALUES (?, '', 0)";

std::string ask(Database& database, std::string_view sql) {
    Transaction transaction = database.read();
    Statement statement = transaction.query(sql);
    return statement.next() ? statement.text(0) : "no row";
}

TEST(Database, IsPrivateVersionedAndInWalMode) {
    const test::TempFolder folder;
    Database database(folder / "a/b");
    EXPECT_EQ(ask(database, "PRAGMA journal_mode"), "wal");
    EXPECT_EQ(ask(database, "PRAGMA user_version"), "2");
    EXPECT_EQ(fs::status(folder / "a/b").permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(database.path()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Database, RollsBackWhatIsNotCommitted) {
    const test::TempFolder folder;
    Database database(folder.path());
    EXPECT_EQ(database.write().execute(insert, "key"), 1);
    EXPECT_EQ(ask(database, "SELECT count(*) FROM paragraphs"), "0");
}

TEST(Database, IsSharedByRunsThatStartTogether) {
    const test::TempFolder folder;
    std::vector<std::jthread> runs(6);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        runs[run] = std::jthread([&folder, run] {
            Database database(folder.path());
            Transaction transaction = database.write();
            transaction.execute(insert, std::to_string(run));
            transaction.commit();
        });
    }
    runs.clear();
    Database database(folder.path());
    EXPECT_EQ(ask(database, "SELECT count(*) FROM paragraphs"), "6");
}

TEST(Database, NamesADamagedFileAndLeavesIt) {
    const test::TempFolder folder;
    const std::string junk(5000, 'x');
    const fs::path file = folder.write("cache.sqlite3", junk);
    EXPECT_THAT([&] { Database{folder.path()}; }, ThrowsMessage<RunError>(HasSubstr(file.string() + " is damaged")));
    EXPECT_EQ(test::read_file(file), junk);
}

TEST(Database, RefusesALaterVersion) {
    const test::TempFolder folder;
    {
        Database database(folder.path());
        Transaction transaction = database.write();
        transaction.execute("PRAGMA user_version = 999");
        transaction.commit();
    }
    EXPECT_THAT([&] { Database{folder.path()}; }, ThrowsMessage<RunError>(HasSubstr("later release")));
}

}  // namespace
}  // namespace pdftx::cache
