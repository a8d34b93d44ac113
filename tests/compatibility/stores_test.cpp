// What the first release stored is never paid for again.
#include <iterator>
#include <sstream>

#include "recording.hpp"

namespace pdftx::test {
namespace {

Arguments runs_except(const Arguments& left_out) {
    const json runs = recorded("stores.json").at("runs");
    Arguments names;
    for (const auto& [name, run] : runs.items()) {
        if (std::ranges::count(left_out, name) == 0) {
            names.push_back(name);
        }
    }
    return names;
}

std::string name_of(const testing::TestParamInfo<std::string>& info) {
    return info.param;
}

/// Repeats one of the recorded runs.
struct OldRun : Upgrade, testing::WithParamInterface<std::string> {
    Finished repeat(const Arguments& more = {}) const { return run(old.at("arguments"), more + Arguments{"--json"}); }

    /// The release's results, as `read` sees them.
    [[nodiscard]] Arguments results(const std::function<std::string(const fs::path&)>& read) const {
        Arguments contents;
        for (const json& file : old.at("files")) {
            if (file.contains("output")) {
                contents.push_back(read(moved(file["output"])));
            }
        }
        return contents;
    }

    void remove_results() const { ASSERT_GT(fs::remove_all(sandbox / "results" / GetParam()), 0U); }

    /// Each file's line says all that it said then, but that a translated file is now `status`.
    void expect_reported(const Finished& now, const std::string& status) const {
        ASSERT_EQ(now.exit_code, 0) << now;
        for (json line : json::parse(moved(old.at("files").dump()))) {
            if (line["status"] == "translated") {
                line["status"] = status;
            }
            const std::vector<json> found = lines_of(now, line);
            ASSERT_EQ(found.size(), 1U) << line << " is not in\n" << now;
            EXPECT_EQ(found[0].value("notices", json::array()), line.value("notices", json::array()));
        }
        EXPECT_EQ(now.summary()["requests"], 0);
        EXPECT_THAT(sent(), IsEmpty());
    }

    const json old = stores.at("runs").at(GetParam());
};

using OldFiles = OldRun;

TEST_P(OldFiles, AreCachedWithTheirNoticesAndTheServiceIsNotContacted) {
    const Arguments before = results(read_file);
    expect_reported(repeat(), "cached");
    EXPECT_TRUE(results(read_file) == before);
    EXPECT_EQ(proxy.requests().size(), 0U) << "not even for its languages";
}

TEST_P(OldFiles, ComeBackFromTheCacheOnceDeleted) {
    const Arguments before = results(read_file);
    remove_results();
    expect_reported(repeat(), "cached");
    EXPECT_TRUE(results(read_file) == before);
}

INSTANTIATE_TEST_SUITE_P(Upgrade, OldFiles, testing::ValuesIn(runs_except({})), name_of);

/// The same words in any order, since a later typesetter may set them otherwise.
std::string words_of(const fs::path& pdf) {
    std::istringstream text(text_of(pdf));
    Arguments words(std::istream_iterator<std::string>(text), {});
    std::ranges::sort(words);
    return json(words).dump();
}

struct OldParagraphs : OldRun {
    OldParagraphs() {
        // It has the recorded version, which is part of a page's key, and can read nothing.
        const fs::path tesseract = sandbox.write(
            "bin/tesseract", "#!/bin/sh\ncase $1 in --version) echo " + stores.at("tesseract").get<std::string>() +
                                 " ;; --list-langs) echo eng ;; *) exit 1 ;; esac\n");
        fs::permissions(tesseract, fs::perms::owner_all);
        sandbox.launcher = {"env", "PATH=" + tesseract.parent_path().string() + ":" + std::getenv("PATH")};
    }

    void expect_made_again(const Arguments& more = {}) const {
        const Arguments before = results(words_of);
        remove_results();
        expect_reported(repeat(more), "translated");
        EXPECT_EQ(results(words_of), before);
    }
};

TEST_P(OldParagraphs, AreFoundLocally) {
    ASSERT_EQ(sandbox.run({"cache", "clear", "--files"}).exit_code, 0);
    expect_made_again();
}

// A layout may part the example's paragraphs otherwise, and a whole document has none.
INSTANTIATE_TEST_SUITE_P(Upgrade, OldParagraphs, testing::ValuesIn(runs_except({"defaults", "document"})), name_of);

using OldRedis = OldParagraphs;

TEST_P(OldRedis, ServesAColleagueWithAnEmptyCache) {
    const RedisServer redis;
    const json entries = recorded("redis.json");
    for (const auto& [key, value] : entries.items()) {
        ASSERT_EQ(redis.cli({"set", key, value}), "OK");
    }
    fs::remove_all(sandbox / ".cache");
    expect_made_again({"--redis", redis.url()});
}

// What OCR has read stays local.
INSTANTIATE_TEST_SUITE_P(Upgrade, OldRedis, testing::ValuesIn(runs_except({"defaults", "ocr"})), name_of);

TEST_F(Upgrade, KeepsEveryEntryAndTally) {
    const Finished now = sandbox.run({"cache", "stats", "--json"});
    ASSERT_EQ(now.exit_code, 0) << now;
    const json stats = json::parse(now.output);
    for (const char* store : {"files", "paragraphs"}) {
        for (const char* count : {"entries", "hits", "misses", "requests_saved", "characters_saved"}) {
            EXPECT_EQ(stats.at(store).at(count), stores.at("stats").at(store).at(count)) << store << ' ' << count;
        }
    }
}

TEST_F(Upgrade, DoesNotReadASkippedFileAgain) {
    // Only the stored skip can give this reason, which has the old one's length so that the database stays sound.
    const fs::path database = ".cache/pdftx/cache.sqlite3";
    sandbox.write(database, replaced(sandbox.read(database), "already in Spanish", "already in storage"));
    const Finished now = run(stores.at("runs").at("defaults").at("arguments"), {"--json"});
    EXPECT_EQ(now.file("spanish.pdf")["reason"], "it is already in storage");
}

TEST_F(Upgrade, CollectsADocumentThatWasPaidFor) {
    const Finished now = run(stores.at("ticket").at("arguments"));
    EXPECT_EQ(now.exit_code, 0) << now;
    EXPECT_EQ(sandbox.read("results/ticket/market.es.pdf"), new_document());
    EXPECT_THAT(sent(), IsEmpty());
}

TEST_F(Upgrade, RemembersACulpritUntilTheVersionChanges) {
    const bool is_same_version =
        sandbox.run({"--version"}).output.starts_with(stores.at("version").get<std::string>() + "\n");
    const json& arguments = stores.at("culprit").at("arguments");
    EXPECT_EQ(run(arguments, {"--json"}).file("slow.pdf")["status"], is_same_version ? "failed" : "translated");
    EXPECT_EQ(run(arguments, {"--retry-crashed"}).exit_code, 0);
}

TEST_F(Upgrade, KnowsItsOwnResultsFromEditedOnesWithoutTheCache) {
    fs::remove_all(sandbox / ".cache");
    const json& runs = stores.at("runs");
    const std::string edited = sandbox.read("results/glossary/letter.es.pdf") + "% a note\n";
    sandbox.write("results/glossary/letter.es.pdf", edited);
    EXPECT_EQ(run(runs.at("glossary").at("arguments"), {"--json"}).file("letter.pdf")["status"], "skipped");
    EXPECT_TRUE(sandbox.read("results/glossary/letter.es.pdf") == edited);

    sandbox.write("letters/letter.pdf", text_pdf({"The market closes early on the last day of the month."}));
    EXPECT_EQ(run(runs.at("plain").at("arguments")).exit_code, 0);
    EXPECT_EQ(text_of(sandbox / "results/plain/letter.es.pdf"), new_translation);
}

TEST_F(Upgrade, BillsNoCurrentResultAgainWithoutTheCache) {
    fs::remove_all(sandbox / ".cache");
    const Finished now = run(stores.at("runs").at("plain").at("arguments"), {"--json"});
    EXPECT_EQ(now.file("letter.pdf")["status"], "cached");
    EXPECT_THAT(sent(), IsEmpty());
}

TEST_F(Upgrade, RetriesTheFailedListWithItsSettingsAndSendsOnlyWhatWasRefused) {
    sandbox.write("broken/empty.pdf", sandbox.read("letters/letter.pdf"));
    const Finished now = sandbox.run({"retry", "--json"});
    EXPECT_EQ(now.exit_code, 0) << now;
    EXPECT_THAT(sent(), ElementsAre("The market closes early on the last day of the month."));
    EXPECT_THAT(text_of(sandbox / "results/unlucky/market.es.p1.pdf"),
                testing::AllOf(HasSubstr("El panadero"), HasSubstr(new_translation)));
    EXPECT_THAT(sandbox.files_in("results/broken"), ElementsAre("empty.es.alternate.pdf"));
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt"));
    EXPECT_FALSE(fs::exists(sandbox / "failed_files.txt.settings"));
}

}  // namespace
}  // namespace pdftx::test
