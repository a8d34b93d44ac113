// The output folder proves its results current, so losing the cache bills nothing again.
#include <regex>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

struct LostCache : EndToEnd {
    void lose_cache() const { ASSERT_GT(fs::remove_all(sandbox / ".cache"), 0U); }

    /// An answer without the source's numbers is a finding that quotes its paragraph.
    void add_file_with_a_finding() {
        sandbox.write("in/sum.pdf", text_pdf({"The invoice comes to 4711 crowns in all, and is due this week."}));
        service.set_fault([](const HttpRequest& request, int) -> std::optional<HttpResponse> {
            const nlohmann::json texts = nlohmann::json::parse(request.body).at("q");
            const nlohmann::json one = "这张发票的总金额相当可观并且本周到期";
            return HttpResponse{
                .body = nlohmann::json{{"translatedText",
                                        texts.is_array() ? nlohmann::json(std::vector(texts.size(), one)) : one}}
                            .dump()};
        });
    }
};

TEST_F(LostCache, ResultsStayCachedWithTheirFindingsAndAreStoredAgain) {
    add_file_with_a_finding();
    ASSERT_THAT(translate().file("sum.pdf")["findings"], Not(IsEmpty()));
    const nlohmann::json cached = translate().file("sum.pdf");
    const int requests = service.requests();
    lose_cache();
    EXPECT_EQ(translate({"--dry-run"}).summary()["cached"], 1);
    EXPECT_EQ(translate().file("sum.pdf"), cached);
    fs::remove_all(sandbox / "translated");
    EXPECT_EQ(translate().file("sum.pdf")["findings"], cached["findings"]);
    lose_cache();
    EXPECT_EQ(translate().file("sum.pdf"), cached);
    EXPECT_EQ(service.requests(), requests);
}

TEST_F(LostCache, TheOutputFolderQuotesNothingOfALockedFile) {
    add_file_with_a_finding();
    const fs::path file = sandbox / "in/sum.pdf";
    ASSERT_EQ(run_process({{"qpdf", "--encrypt", "word", "owner", "256", "--", "--replace-input", file}}).exit_code, 0);
    const Arguments flags = {"--password-file", sandbox.write("passwords", "word\n")};
    const nlohmann::json findings = translate(flags).file("sum.pdf")["findings"];
    ASSERT_THAT(findings.dump(), HasSubstr("crowns"));
    EXPECT_THAT(sandbox.read("translated/.pdftx/receipts"),
                Not(testing::ContainsRegex("crowns|[^0-9a-f]4711[^0-9a-f]")));
    lose_cache();
    const nlohmann::json line = translate(flags).file("sum.pdf");
    EXPECT_EQ(line["status"], "cached");
    EXPECT_EQ(line["findings"].size(), findings.size());
}

TEST_F(LostCache, WhatHasChangedOrWasIncompleteIsMadeAgain) {
    add_files(4);
    service.set_fault([](const HttpRequest& request, int) {
        return request.body.find(sentence(1)) != std::string::npos ? std::optional(HttpResponse{.status = 400})
                                                                   : std::nullopt;
    });
    ASSERT_EQ(translate().file("0.pdf")["status"], "failed");
    service.set_fault({});
    lose_cache();
    sandbox.write("in/1.pdf", numbered_pdf(9));
    fs::remove(sandbox / "translated/2.zh.pdf");
    const Finished run = translate();
    EXPECT_EQ(run.summary()["translated"], 3);
    EXPECT_EQ(run.file("3.pdf")["status"], "cached");
    lose_cache();
    EXPECT_EQ(translate({"--redo"}).summary()["translated"], 4);
}

TEST_F(LostCache, OnlyAChangedMemoryEntryMakesAFileAgain) {
    add_files(2);
    const auto with_entry = [&](const std::string& target) {
        return translate({"--memory", sandbox.write("m.csv", "source,target\n\"" + sentence(0) + "\"," + target)})
            .summary();
    };
    with_entry("第一");
    lose_cache();
    EXPECT_EQ(with_entry("第一")["cached"], 2);
    EXPECT_EQ(with_entry("第一")["cached"], 2);
    lose_cache();
    EXPECT_EQ(with_entry("第二")["cached"], 1);
}

TEST_F(LostCache, ClearingFilesStillHasThemLaidOutAgain) {
    add_files(1);
    translate();
    for (const bool is_lost_first : {false, true}) {
        if (is_lost_first) {
            lose_cache();
        }
        ASSERT_EQ(sandbox.run({"cache", "clear", "--files"}).exit_code, 0);
        EXPECT_EQ(translate().summary()["translated"], 1);
    }
}

TEST_F(LostCache, KeepExistingNeedsNoCacheEither) {
    add_files(1);
    translate();
    lose_cache();
    EXPECT_EQ(translate({"--from", "en", "--keep-existing"}).summary()["cached"], 1);
}

TEST_F(LostCache, AResultWithoutAReceiptIsNotBilledAgain) {
    add_files(1);
    const nlohmann::json pages = translate().summary()["pages"];
    const std::string log = sandbox.read("translated/.pdftx/results");
    sandbox.write("translated/.pdftx/results", std::regex_replace(log, std::regex(" receipted"), ""));
    fs::remove(sandbox / "translated/.pdftx/receipts");
    lose_cache();
    const nlohmann::json summary = translate().summary();
    EXPECT_EQ(summary["cached"], 1);
    EXPECT_EQ(summary["pages"], pages);
    EXPECT_EQ(summary["requests"], 0);
}

}  // namespace
}  // namespace pdftx::test
