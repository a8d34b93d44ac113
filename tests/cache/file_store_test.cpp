#include "cache/file_store.hpp"

#include <fstream>

#include <gtest/gtest.h>

#include "base/sha256.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::cache {
namespace {

struct FileStoreTest : testing::Test {
    std::filesystem::path put(std::string_view contents) {
        record.result_sha256 = sha256(contents);
        AtomicFile draft = store.draft(record.key);
        draft.append(contents);
        store.store(record, draft);
        return folder / "results" / record.key.substr(0, 2) / (record.key + ".pdf");
    }

    test::TempFolder folder;
    Database database{folder.path()};
    FileStore store{database};
    FileRecord record{sha256("key"), sha256("source"), 6, "", 3, 2, "en", "es", "apertium", {{"second?"}, {"first?"}}};
};

TEST_F(FileStoreTest, KeepsTheRecordAndThePdfForLaterRuns) {
    EXPECT_FALSE(store.find(record.key));
    put("pdf");
    Database reopened(folder.path());
    FileStore later(reopened);
    EXPECT_EQ(later.find(record.key), record);
    EXPECT_EQ(test::read_file(later.contents_of(record).value()), "pdf");
}

TEST_F(FileStoreTest, CountsHits) {
    put("pdf");
    store.find(record.key);
    store.find(record.key);
    store.save_uses();
    Transaction transaction = database.read();
    Statement row = transaction.query("SELECT hits FROM files");
    ASSERT_TRUE(row.next());
    EXPECT_EQ(row.integer(0), 2);
}

TEST_F(FileStoreTest, DisownsADamagedOrDeletedPdfAndTakesANewOne) {
    const auto path = put("pdf");
    std::ofstream(path) << "rot";
    EXPECT_FALSE(store.contents_of(record));
    std::filesystem::remove(path);
    EXPECT_FALSE(store.contents_of(record));

    record.findings = {{"small_type", Finding::Level::check, 2, "another", {{1, 2.5, 3, 4}}, "red", "rojo"}};
    put("new");
    EXPECT_EQ(store.find(record.key), record);
    EXPECT_TRUE(store.contents_of(record));
}

}  // namespace
}  // namespace pdftx::cache
