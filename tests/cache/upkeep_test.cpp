#include "cache/upkeep.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/sha256.hpp"
#include "cache/document_jobs.hpp"
#include "cache/file_store.hpp"
#include "cache/paragraph_cache.hpp"
#include "support/redis_server.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;
using testing::FieldsAre;

constexpr std::chrono::days month{30};

struct UpkeepTest : testing::Test {
    /// The PDF's contents are its name.
    FileRecord put_file(const std::string& name, const ResultInputs& inputs = {}) {
        FileRecord record{.key = sha256(name), .result_sha256 = sha256(name), .result_size = std::ssize(name)};
        AtomicFile draft = files.draft(record.key);
        draft.append(name);
        EXPECT_EQ(test::read_file(files.store(record, draft, inputs)), name);
        return record;
    }
    void put_paragraph(const std::string& key, const std::string& translation = "año") {
        paragraphs.store(std::vector<Paragraph>{{{key}, translation}});
    }
    bool has_paragraph(const std::string& key) {
        return paragraphs.peek(std::vector<ParagraphKey>{{key}})[0].has_value();
    }

    void let_a_year_pass() {
        Transaction transaction = database.write();
        transaction.execute("UPDATE files SET last_used = last_used - 365 * 86400");
        transaction.execute("UPDATE paragraphs SET last_used = last_used - 365 * 86400");
        transaction.execute("UPDATE document_jobs SET created = created - 365 * 86400");
        transaction.commit();
    }

    test::TempFolder folder;
    Database database{folder.path()};
    FileStore files{database};
    ParagraphCache paragraphs{database};
    DocumentJobs jobs{database};
};

TEST_F(UpkeepTest, CountsSizesHitsAndSavingsUntilCleared) {
    const FileRecord record = put_file("12345", {.characters = 100, .requests = 3});
    files.find(record.key);
    files.find(record.key);
    files.find("absent");
    files.save_uses();
    EXPECT_TRUE(files.peek(record.key));
    put_paragraph("a");
    paragraphs.count({.hits = 3, .misses = 1, .requests = 2, .characters = 50});
    EXPECT_THAT(stats(database).files, FieldsAre(1, 5, 2, 1, 6, 200));
    EXPECT_THAT(clear(database, nullptr, {.files = true}), FieldsAre(1, 0, 5, 0));
    EXPECT_THAT(stats(database).files, FieldsAre(0, 0, 0, 0, 0, 0));
    EXPECT_THAT(stats(database).paragraphs, FieldsAre(1, 4, 3, 1, 2, 50));
}

TEST_F(UpkeepTest, PrunesByLastUseAndKeepsTheParagraphsOfFilesThatStay) {
    for (const char* key : {"of used", "of both", "of unused", "looked up"}) {
        put_paragraph(key);
    }
    const FileRecord used = put_file("used", {{"of used", "of both"}});
    const FileRecord unused = put_file("unused", {{"of unused", "of both"}});
    jobs.save_ticket("old", "url");
    let_a_year_pass();
    files.find(used.key);
    files.save_uses();
    paragraphs.find(std::vector<ParagraphKey>{{"looked up"}});
    jobs.save_ticket("new", "url");

    EXPECT_THAT(prune(database, month), FieldsAre(1, 1, 10, 0));
    EXPECT_FALSE(has_paragraph("of unused") || files.contents_of(unused) || jobs.ticket("old"));
    EXPECT_TRUE(files.contents_of(used) && jobs.ticket("new"));
}

TEST_F(UpkeepTest, ParagraphsOfClearedFilesKeepTheirLastUse) {
    put_paragraph("in use");
    put_paragraph("forgotten");
    const FileRecord record = put_file("file", {{"in use"}});
    let_a_year_pass();
    files.find(record.key);
    files.save_uses();
    clear(database, nullptr, {.files = true});
    prune(database, month);
    EXPECT_TRUE(has_paragraph("in use"));
    EXPECT_FALSE(has_paragraph("forgotten"));
}

TEST_F(UpkeepTest, RemovesOrphansAndNothingOfAnyoneElse) {
    const std::string key = sha256("orphan");
    const fs::path orphan = folder.write("results/" + key.substr(0, 2) + "/" + key + ".pdf", "x");
    const fs::path abandoned = folder.write("results/00/.pdftx-1.tmp", "x");
    fs::last_write_time(abandoned, fs::file_time_type::clock::now() - month);
    const fs::path being_written = folder.write("results/00/.pdftx-2.tmp", "x");
    const fs::path foreign = folder.write("results/th/thesis.pdf", "x");
    EXPECT_EQ(prune(database, month).bytes, 2);
    EXPECT_FALSE(fs::exists(orphan) || fs::exists(abandoned));
    EXPECT_TRUE(fs::exists(being_written) && fs::exists(foreign));
}

TEST_F(UpkeepTest, GivesTheRoomBackToTheDisk) {
    constexpr std::size_t size = 5'000'000;
    put_paragraph("big", std::string(size, 'x'));
    clear(database, nullptr, {.paragraphs = true});
    EXPECT_LT(fs::file_size(database.path()) + fs::file_size(database.path().string() + "-wal"), size / 10);
}

TEST_F(UpkeepTest, ClearsOnlyTheChosenKeysOfOursInRedis) {
    const test::RedisServer server({"--enable-debug-command", "yes"});
    Redis redis({server.url()});
    server.cli({"DEBUG", "POPULATE", "2500", "pdftx:v1:paragraph"});
    server.cli({"MSET", "pdftx:v1:document:a", "", "pdftx:v1:lease:a", "", "another:program", ""});
    EXPECT_EQ(clear(database, &redis, {.paragraphs = true}).redis_keys, 2500);
    EXPECT_EQ(clear(database, &redis, {.files = true}).redis_keys, 1);
    EXPECT_EQ(server.cli({"EXISTS", "pdftx:v1:lease:a", "another:program"}), "2");
}

TEST_F(UpkeepTest, ClearsNothingWhileRedisIsDown) {
    test::RedisServer server;
    Redis redis({server.url()});
    server.stop();
    put_paragraph("a");
    EXPECT_THROW(clear(database, &redis, {.paragraphs = true}), RunError);
    EXPECT_TRUE(has_paragraph("a"));
}

TEST_F(UpkeepTest, AResultThatWasFoundOutlivesAClear) {
    const auto pdf = files.contents_of(put_file("pdf"));
    clear(database, nullptr, {.files = true});
    EXPECT_EQ(test::read_file(pdf.value()), "pdf");
}

TEST_F(UpkeepTest, IsSafeWhileAnotherRunStores) {
    constexpr int count = 30;
    {
        const std::jthread janitor([this](const std::stop_token& stop) {
            Database own(folder.path());
            while (!stop.stop_requested()) {
                prune(own, month);
                clear(own, nullptr, {.paragraphs = true});
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
        });
        for (int index = 0; index < count; ++index) {
            put_paragraph(std::to_string(index), std::string(100'000, 'x'));
            EXPECT_TRUE(files.contents_of(put_file(std::to_string(index))));
        }
    }
    EXPECT_EQ(stats(database).files.entries, count);
}

}  // namespace
}  // namespace pdftx::cache
