// A night with nothing new reads no PDF and asks the service nothing, and still notices every change.
#include "cache/database.hpp"
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

struct QuietNight : EndToEnd {
    /// Returns the number of rows changed.
    std::int64_t change_cache(std::string_view sql) const {
        cache::Database database(sandbox / ".cache/pdftx");
        cache::Transaction transaction = database.write();
        const std::int64_t rows = transaction.execute(sql);
        transaction.commit();
        return rows;
    }

    /// Files that have only just been written are not trusted yet.
    void run_until_remembered(std::int64_t files) const {
        for (int night = 0; change_cache("UPDATE digests SET path = path") < files; ++night) {
            ASSERT_LT(night, 200);
            ASSERT_EQ(translate().exit_code, 0);
        }
    }

    void replace_keeping_the_time(const std::string& file, const std::string& contents) const {
        const auto modified = fs::last_write_time(sandbox / file);
        fs::last_write_time(sandbox.write(file, contents), modified);
    }
};

TEST_F(QuietNight, MakesNoRequestOfAnyKindYetAsksAboutANewPair) {
    add_files(2);
    translate();
    const std::size_t requests = service.requests_of_any_kind();
    EXPECT_GT(requests, static_cast<std::size_t>(service.requests()));
    EXPECT_EQ(translate().summary()["cached"], 2);
    EXPECT_EQ(service.requests_of_any_kind(), requests);

    translate({"--to", "ru", "--min-age", "1h"});
    EXPECT_EQ(service.requests_of_any_kind(), requests + 1);
}

TEST_F(QuietNight, NoticesChangedSourcesAndEditedOrDeletedResults) {
    add_files(4);
    run_until_remembered(8);
    std::string edited = sandbox.read("translated/1.zh.pdf");
    edited.back() = ' ';
    replace_keeping_the_time("in/0.pdf", numbered_pdf(9));
    replace_keeping_the_time("translated/1.zh.pdf", edited);
    fs::remove(sandbox / "translated/2.zh.pdf");

    const Finished run = translate();
    EXPECT_EQ(run.file("0.pdf")["status"], "translated");
    EXPECT_EQ(run.file("1.pdf")["status"], "skipped");
    EXPECT_EQ(sandbox.read("translated/1.zh.pdf"), edited);
    EXPECT_EQ(run.summary()["cached"], 2);
    EXPECT_TRUE(fs::exists(sandbox / "translated/2.zh.pdf"));
}

TEST_F(QuietNight, CountsItsHitsAndHeedsTheSettings) {
    add_files(2);
    run_until_remembered(4);
    change_cache("UPDATE files SET hits = 0, last_used = 0, version = 1");
    EXPECT_EQ(translate({"--dry-run"}).summary()["cached"], 2);
    EXPECT_EQ(translate().summary()["cached"], 2);
    EXPECT_EQ(change_cache("UPDATE files SET hits = 0 WHERE hits = 1 AND last_used > 0"), 2);
    EXPECT_EQ(translate({"--min-age", "1h"}).summary()["skipped"], 2);
    for (const Arguments& flags : {Arguments{"--refresh"}, Arguments{"--redo"}, Arguments{"--from", "en"}}) {
        EXPECT_EQ(translate(flags + Arguments{"--dry-run"}).summary()["translated"], 2) << flags.front();
    }
}

TEST_F(QuietNight, RemembersWhyAFileWasSkippedUnderTheSameSettings) {
    sandbox.write("in/paper.pdf", read_file(examples() / "paper.pdf"));
    for (const Arguments& flags : {Arguments{"--to", "en"}, Arguments{"--pages", "90-"}}) {
        const nlohmann::json first = translate(flags).file("paper.pdf");
        EXPECT_EQ(first["status"], "skipped");
        EXPECT_EQ(translate(flags).file("paper.pdf"), first);
        change_cache("UPDATE skips SET reason = 'remembered'");
        EXPECT_EQ(translate(flags).file("paper.pdf")["reason"], "remembered");
    }
    EXPECT_EQ(translate().file("paper.pdf")["status"], "translated");
}

}  // namespace
}  // namespace pdftx::test
