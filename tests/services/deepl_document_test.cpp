#include <gmock/gmock.h>

#include "services/registry.hpp"
#include "support/http_server.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using test::HttpResponse;
using testing::HasSubstr;

struct DeepLDocumentTest : testing::Test {
    Receipt submit(HttpResponse response) {
        answers["/v2/document"] = std::move(response);
        return service->submit({folder.write("a.pdf", "source"), {}, text::Language::parse("zh")}, {});
    }
    Collection collect(HttpResponse status, HttpResponse result = {}) {
        const std::string ticket = submit({200, R"({"document_id":"ID","document_key":"KEY"})"}).ticket;
        answers["/v2/document/ID"] = std::move(status);
        answers["/v2/document/ID/result"] = std::move(result);
        return service->collect(ticket, folder / "result", stop.get_token());
    }

    const HttpResponse done{200, R"({"status":"done"})"};
    test::TempFolder folder;
    std::map<std::string, HttpResponse> answers;
    std::stop_source stop;
    bool stops_at_download = false;
    test::HttpServer server{[this](const auto& request) {
        if (stops_at_download && request.path.ends_with("/result")) {
            stop.request_stop();
        }
        return answers.at(request.path);
    }};
    std::unique_ptr<DocumentService> service =
        make_service({.name = "deepl-document", .endpoint = server.url(), .api_key = "s3cret:fx"}).documents;
};

TEST_F(DeepLDocumentTest, UploadsPollsAndDownloads) {
    EXPECT_EQ(collect(done, {200, "bytes"}).verdict.action, Action::accept);
    EXPECT_EQ(test::read_file(folder / "result"), "bytes");
    const auto requests = server.requests();
    EXPECT_EQ(requests.at(0).form,
              (std::map<std::string, std::string>{{"file", "source"}, {"target_lang", "ZH-HANS"}}));
    EXPECT_EQ(requests.at(1).body, R"({"document_key":"KEY"})");
    EXPECT_EQ(requests.at(2).body, R"({"document_key":"KEY"})");
    for (const test::HttpRequest& request : requests) {
        EXPECT_EQ(request.headers.at("authorization"), "DeepL-Auth-Key s3cret:fx");
    }
}

TEST_F(DeepLDocumentTest, FinishesADownloadThatCannotBeRepeatedDespiteAStop) {
    stops_at_download = true;
    collect(done, {200, "bytes"});
    EXPECT_EQ(test::read_file(folder / "result"), "bytes");
}

TEST_F(DeepLDocumentTest, ClassifiesARefusedUpload) {
    for (const auto& [status, action] : {std::pair{429, Action::throttle},
                                         {529, Action::throttle},
                                         {456, Action::stop_quota},
                                         {403, Action::stop},
                                         {413, Action::fail},
                                         {500, Action::retry},
                                         {504, Action::retry}}) {
        const Receipt receipt = submit({status});
        EXPECT_EQ(receipt.verdict.action, action) << status;
        EXPECT_FALSE(receipt.may_be_billed) << status;
    }
    EXPECT_EQ(submit({400, R"({"message":"Source and target language are equal."})"}).verdict.action, Action::fail);
    EXPECT_EQ(submit({400, R"({"message":"Value for 'target_lang' not supported."})"}).verdict.action, Action::stop);
    const Receipt unreadable = submit({200, "<html>"});
    EXPECT_NE(unreadable.verdict.action, Action::accept);
    EXPECT_TRUE(unreadable.may_be_billed);
}

TEST_F(DeepLDocumentTest, KeepsPollingUntilTheResultIsThere) {
    EXPECT_EQ(collect({200, R"({"status":"queued"})"}).ask_again_in, 5s);
    EXPECT_EQ(collect({200, R"({"status":"translating","seconds_remaining":134217728})"}).ask_again_in, 5s);
    EXPECT_EQ(collect({200, R"({"status":"translating","seconds_remaining":0})"}).ask_again_in, 1s);
    EXPECT_TRUE(server.requests("/v2/document/ID/result").empty());
    EXPECT_EQ(collect(done, {503}).ask_again_in, 5s);
}

TEST_F(DeepLDocumentTest, GivesUpATicketOnlyWhenDeepLDoes) {
    const Collection refused = collect({200, R"({"status":"error","error_message":"It is locked"})"});
    EXPECT_THAT(refused.verdict.reason, HasSubstr("It is locked"));
    for (const Collection& spent : {refused, collect({404}), collect(done, {404})}) {
        EXPECT_EQ(spent.verdict.action, Action::fail);
        EXPECT_TRUE(spent.ticket_is_spent && !spent.may_have_expired);
    }
    for (const Collection& kept : {collect({500}), collect({200, "<html>"}), collect(done, {504})}) {
        EXPECT_EQ(kept.verdict.action, Action::retry);
        EXPECT_FALSE(kept.ticket_is_spent);
    }
}

TEST_F(DeepLDocumentTest, KnowsThePlansPricesAndLimits) {
    EXPECT_EQ(service->billed_characters(10), 50'000);
    EXPECT_EQ(service->billed_characters(60'000), 60'000);
    EXPECT_EQ(service->objection_to_size(10'000'000, 500'000), std::nullopt);
    EXPECT_THAT(service->objection_to_size(11'000'000, 1).value(), HasSubstr("10 MB"));
    EXPECT_TRUE(service->objection_to_size(1, 500'001));
    const AnyService pro = make_service({.name = "deepl-document", .endpoint = server.url(), .api_key = "k"});
    EXPECT_EQ(pro.documents->objection_to_size(100'000'000, 1'000'000), std::nullopt);
}

}  // namespace
}  // namespace pdftx::services
