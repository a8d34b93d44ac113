#include <csignal>
#include <latch>
#include <regex>

#include "base/unicode.hpp"
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

struct PaidService : EndToEnd {
    PaidService() {
        add_files(1);
        sandbox.environment = {"DEEPL_AUTH_KEY=s3cret"};
    }

    [[nodiscard]] Arguments using_service(const std::string& name, const Arguments& more = {}) const {
        return Arguments{"translate", "in", "--json", "--service", name, "--endpoint", api.url()} + more;
    }
    Finished run(const std::string& name, const Arguments& more = {}) const {
        return sandbox.run(using_service(name, more));
    }

    /// DeepL's text API, which translates nothing.
    static HttpResponse echo(const HttpRequest& request) {
        const auto body = nlohmann::json::parse(request.body);
        nlohmann::json reply;
        for (const auto& text : body.at("text")) {
            reply["translations"].push_back({{"text", text}});
        }
        return {.body = reply.dump()};
    }

    HttpResponse documents(const HttpRequest& request) const {
        if (request.path == "/v2/document") {
            return {.body = R"({"document_id":"ID","document_key":"KEY"})"};
        }
        return {.body = request.path.ends_with("/result") ? result : R"({"status":"done"})"};
    }

    const std::string result = text_pdf({"The result."});
    HttpServer::Handler handler = echo;
    HttpServer api{[this](const HttpRequest& request) { return handler(request); }};
};

TEST_F(PaidService, NeedsAKeyToTranslateButNotToForetell) {
    sandbox.environment.clear();
    const Finished refused = run("deepl");
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.errors, HasSubstr("DEEPL_AUTH_KEY"));
    EXPECT_GT(run("google", {"--dry-run"}).summary()["characters"], 0);
    EXPECT_THAT(api.requests(), IsEmpty());
}

TEST_F(PaidService, ABadKeyEndsTheRunAtTheFirstRefusal) {
    add_files(4);
    handler = [](const HttpRequest&) { return HttpResponse{403, R"({"message":"Wrong key s3cret"})"}; };
    const Finished finished = run("deepl", {"--max-concurrent", "1", "--verbose"});
    EXPECT_EQ(finished.exit_code, 1) << finished;
    EXPECT_THAT(finished.errors, HasSubstr("DEEPL_AUTH_KEY"));
    EXPECT_THAT(finished.output + finished.errors, Not(HasSubstr("s3cret")));
    EXPECT_EQ(api.requests().size(), 1);
}

TEST_F(PaidService, ASpentQuotaEndsTheRunAndTheSameCommandResumesAndNoFileHoldsTheKey) {
    handler = [](const HttpRequest&) { return HttpResponse{456}; };
    EXPECT_EQ(run("deepl").exit_code, 5);
    handler = echo;
    add_files(2);
    EXPECT_EQ(run("deepl").summary()["translated"], 2);
    for (const auto& entry : fs::recursive_directory_iterator(sandbox.path())) {
        EXPECT_FALSE(entry.is_regular_file() && read_file(entry).find("s3cret") != std::string::npos) << entry;
    }
}

TEST_F(PaidService, RequestsKeepWithinBatchChars) {
    sandbox.write("in/0.pdf", read_file(examples() / "report.pdf"));
    ASSERT_EQ(run("deepl", {"--batch-chars", "600"}).exit_code, 0);
    for (const HttpRequest& request : api.requests()) {
        const auto body = nlohmann::json::parse(request.body);
        std::string all;
        for (const auto& text : body.at("text")) {
            all += text.get<std::string>();
        }
        EXPECT_LE(count_characters(std::regex_replace(all, std::regex("<[^>]*>"), "")), 600);
    }
    EXPECT_GT(api.requests().size(), 2);
}

TEST_F(PaidService, ALanguageThatTheServerLacksIsRefusedBeforeAnyWork) {
    handler = [](const HttpRequest&) { return HttpResponse{200, R"([{"code":"en","targets":["es"]}])"}; };
    const Finished finished = run("libretranslate", {"--to", "ja"});
    EXPECT_EQ(finished.exit_code, 2);
    EXPECT_THAT(finished.errors, HasSubstr("cannot translate into Japanese"));
    EXPECT_EQ(api.requests().size(), 1);
}

TEST_F(PaidService, ADocumentIsResumedAfterACrashAndPaidForOnce) {
    EXPECT_EQ(run("deepl-document", {"--dry-run"}).summary()["characters"], 50'000);
    const auto polled = std::make_shared<std::latch>(1);
    const auto killed = std::make_shared<std::latch>(1);
    handler = [this, polled, killed](const HttpRequest& request) {
        if (request.path == "/v2/document/ID" && !killed->try_wait()) {
            polled->count_down();
            killed->wait();
        }
        return documents(request);
    };
    const auto process = sandbox.start(using_service("deepl-document"));
    polled->wait();
    process->send_signal(SIGKILL);
    process->finish();
    killed->count_down();

    EXPECT_EQ(run("deepl-document", {"--dry-run"}).summary()["characters"], 0);
    EXPECT_EQ(run("deepl-document").summary()["characters"], 0);
    EXPECT_EQ(sandbox.read("translated/0.zh.pdf"), result);
    EXPECT_EQ(run("deepl-document").summary()["cached"], 1);
    EXPECT_EQ(api.requests("/v2/document").size(), 1);
    EXPECT_EQ(api.requests("/v2/document/ID/result").size(), 1);
}

TEST_F(PaidService, ADocumentOverThePlansLimitIsNotUploaded) {
    sandbox.environment = {"DEEPL_AUTH_KEY=s3cret:fx"};
    sandbox.write("in/0.pdf", make_pdf({std::string(std::size_t{11} << 20, ' ')}));
    for (const Arguments& more : {Arguments{}, Arguments{"--dry-run"}}) {
        EXPECT_THAT(run("deepl-document", more).file("0.pdf")["reason"], HasSubstr("limit of 10 MB"));
    }
    EXPECT_THAT(api.requests(), IsEmpty());
}

TEST_F(PaidService, ADocumentThatDeepLCannotTranslateCostsNothing) {
    handler = [this](const HttpRequest& request) {
        return request.path == "/v2/document/ID" ? HttpResponse{200, R"({"status":"error"})"} : documents(request);
    };
    const Finished finished = run("deepl-document");
    EXPECT_EQ(finished.summary()["failed"], 1);
    EXPECT_EQ(finished.summary()["characters"], 0);
}

}  // namespace
}  // namespace pdftx::test
