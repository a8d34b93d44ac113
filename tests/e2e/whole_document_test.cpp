#include <thread>

#include "harness/fixture.hpp"
#include "support/redis_server.hpp"

namespace pdftx::test {
namespace {

using namespace std::chrono_literals;

struct WholeDocument : EndToEnd {
    WholeDocument() {
        add_files(1);
        sandbox.environment.emplace_back("PDFTX_API_KEY=s3cret");
    }

    Finished run(const Arguments& more = {}) const {
        return sandbox.run(
            Arguments{"translate", "in", "--json", "--service", "pdftranslator", "--endpoint", api.url()} + more);
    }

    [[nodiscard]] std::size_t uploads() const { return api.requests("/v1/translate").size(); }

    const std::string result = text_pdf({"The result."});
    HttpResponse download{.body = result};
    HttpServer files{[this](const HttpRequest&) { return download; }};
    std::string reply = R"({"code":0,"translated_url":")" + files.url() + R"(/1"})";
    std::chrono::milliseconds delay{0};
    HttpServer api{[this](const HttpRequest&) {
        std::this_thread::sleep_for(delay);
        return HttpResponse{.body = reply};
    }};
};

TEST_F(WholeDocument, IsUploadedOnceAndKeptAndTheKeyStaysWithTheService) {
    sandbox.write("in/copy.pdf", numbered_pdf(0));
    const Finished first = run({"--to", "ja"});
    ASSERT_EQ(first.exit_code, 0) << first;
    EXPECT_EQ(sandbox.read("translated/copy.ja.pdf"), result);
    EXPECT_EQ(api.requests().at(0).headers.at("authorization"), "Bearer s3cret");
    EXPECT_THAT(api.requests().at(0).form,
                ElementsAre(testing::Pair("file", numbered_pdf(0)), testing::Pair("src_lang", "auto"),
                            testing::Pair("tgt_lang", "ja")));
    EXPECT_FALSE(files.requests().at(0).headers.contains("authorization"));

    fs::remove_all(sandbox / "translated");
    EXPECT_EQ(run({"--to", "ja"}).summary()["cached"], 2);
    EXPECT_EQ(uploads() + files.requests().size(), 2);
}

TEST_F(WholeDocument, IsForetoldByADryRunAndHeldBackByABudget) {
    const int price = run({"--dry-run"}).summary()["characters"];
    EXPECT_EQ(run({"--max-chars", std::to_string(price - 1)}).exit_code, 5);
    EXPECT_EQ(uploads(), 0);
    EXPECT_EQ(run({"--max-chars", std::to_string(price)}).summary()["characters"], price);
    EXPECT_EQ(uploads(), 1);
}

TEST_F(WholeDocument, AFailedDownloadIsNotPaidForAgain) {
    download = {.status = 500};
    EXPECT_EQ(run({"--retries", "1"}).exit_code, 3);
    download = {.body = result};
    EXPECT_EQ(run().exit_code, 0);
    EXPECT_EQ(uploads(), 1);
}

TEST_F(WholeDocument, WhatIsNotAPdfIsRefusedAndAnExpiredLinkIsReplaced) {
    download = {.body = "<html>Sign in</html>"};
    EXPECT_THAT(run().file("0.pdf")["reason"], HasSubstr("not a whole PDF"));
    EXPECT_THAT(sandbox.files_in("translated"), IsEmpty());
    download = {.status = 404};
    EXPECT_EQ(run().exit_code, 3);
    EXPECT_EQ(uploads(), 2);
}

TEST_F(WholeDocument, AnErrorCodeOrALinkToALocalFileFailsTheFile) {
    reply = R"({"code":17,"message":"too many pages"})";
    EXPECT_THAT(run().file("0.pdf")["reason"], HasSubstr("error code 17, too many pages"));
    reply = R"({"url":"file://)" + (sandbox / "in/0.pdf").string() + R"("})";
    EXPECT_THAT(run().file("0.pdf")["reason"], HasSubstr("no http or https link"));
}

TEST_F(WholeDocument, IsNotSentAgainAfterATimeout) {
    sandbox.write("in/copy.pdf", numbered_pdf(0));
    delay = 2s;
    const Finished finished = run({"--timeout", "1s"});
    EXPECT_EQ(finished.exit_code, 3);
    EXPECT_THAT(finished.file("0.pdf")["reason"], HasSubstr("not sent again"));
    EXPECT_EQ(uploads(), 1);
}

TEST_F(WholeDocument, ABrokenFileIsNeverUploadedAndAScanIs) {
    sandbox.write("in/0.pdf", "not a PDF");
    sandbox.write("in/scan.pdf", make_pdf({"400 0 0 300 0 0 cm /Picture Do"}));
    EXPECT_EQ(run().file("scan.pdf")["status"], "translated");
    EXPECT_EQ(uploads(), 1);
}

TEST_F(WholeDocument, IsSharedThroughRedis) {
    const RedisServer redis;
    run({"--redis", redis.url()});
    run({"--redis", redis.url(), "--cache-dir", "other", "--output-dir", "theirs"});
    EXPECT_EQ(sandbox.read("theirs/0.zh.pdf"), result);
    EXPECT_EQ(uploads(), 1);
}

}  // namespace
}  // namespace pdftx::test
