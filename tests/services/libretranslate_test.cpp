#include <gmock/gmock.h>

#include "services/registry.hpp"
#include "support/http_server.hpp"
#include "support/segments.hpp"

namespace pdftx::services {
namespace {

using net::Action;
using test::HttpResponse;
using testing::HasSubstr;

struct LibreTranslateTest : testing::Test {
    Reply send(HttpResponse response, const std::vector<std::string>& texts = {"a"}) {
        answer = std::move(response);
        Batch batch{.languages = languages};
        for (const std::string& text : texts) {
            batch.segments.push_back(test::segment(text));
        }
        return service->send(batch, {});
    }
    net::Verdict refuse(int status, const std::string& error, const std::vector<std::string>& texts = {"a"}) {
        return send({status, R"({"error":")" + error + "\"}"}, texts).verdict;
    }
    std::string read(const std::string& reply, const std::string& source) {
        return test::markup(send({200, R"({"translatedText":[")" + reply + "\"]}"}, {source}).translations.at(0));
    }
    std::string last_body() { return server.requests("/translate").back().body; }

    text::LanguagePair languages = test::languages("en", "zh");
    HttpResponse listing{200, R"([{"code":"en"},{"code":"zh-Hans"}])"};
    HttpResponse answer;
    test::HttpServer server{[this](const auto& request) { return request.path == "/languages" ? listing : answer; }};
    std::unique_ptr<Service> service =
        make_service({.name = "libretranslate", .endpoint = server.url(), .api_key = "s3cret"}).text;
};

TEST_F(LibreTranslateTest, SendsMarkersAsTextInTheListedCodes) {
    EXPECT_EQ(read("{1} <b1>x</b1>", "<b1>a</b1> {1}"), "{1} <b1>x</b1>");
    EXPECT_EQ(last_body(),
              R"({"api_key":"s3cret","format":"text","q":["<b1>a</b1> {1}"],"source":"en","target":"zh-Hans"})");
    read("x", "a");
    EXPECT_EQ(server.requests("/languages").size(), 1);
}

TEST_F(LibreTranslateTest, UsesShortCodesWithoutAListing) {
    listing = {404, "<html>"};
    languages = test::languages("pt-BR", "zh-TW");
    read("x", "a");
    EXPECT_THAT(last_body(), HasSubstr(R"("source":"pb","target":"zt")"));
}

TEST_F(LibreTranslateTest, ForgivesRespacedMarkersButNotUnpairedOnes) {
    EXPECT_EQ(read("< B1 >x</ b1> ｛ 1 ｝", "<b1>a</b1> {1}"), "<b1>x</b1> {1}");
    EXPECT_EQ(read("<b1>x", "<b1>a</b1>"), "(none)");
}

TEST_F(LibreTranslateTest, TextThatLooksLikeMarkupStaysText) {
    EXPECT_EQ(read("x {3} {2} {1} <b> &amp;", R"(a {1} \{1} \<b1> \<b> &amp;)"), R"(x \<b1> \{1} {1} \<b> &amp;)");
    EXPECT_THAT(last_body(), HasSubstr("a {1} {2} {3} <b> &amp;"));
}

TEST_F(LibreTranslateTest, ClassifiesErrors) {
    EXPECT_EQ(refuse(400, "zh-Hans is not supported").action, Action::stop);
    EXPECT_EQ(refuse(400, "en is not supported").action, Action::fail_whole);
    EXPECT_EQ(refuse(400, "Visit the portal to get an API key").action, Action::stop);
    EXPECT_EQ(refuse(400, "Something else").action, Action::fail);
    EXPECT_EQ(refuse(429, "Slowdown: 20 per 1 minute").wait, std::chrono::minutes(1));
    EXPECT_EQ(refuse(429, "Slowdown: 20 per 1 day").action, Action::stop_quota);
    EXPECT_EQ(refuse(500, "Cannot translate text").fail_after, 1);
    EXPECT_EQ(send({429, "<html>"}).verdict.action, Action::throttle);
    EXPECT_EQ(send({200, "<html>"}).verdict.action, Action::retry);
    EXPECT_EQ(send({200, R"({"translatedText":[null]})"}).verdict.action, Action::retry);
    languages.detected = false;
    EXPECT_EQ(refuse(400, "en is not supported").action, Action::stop);
}

TEST_F(LibreTranslateTest, LearnsTheOperatorsLimits) {
    EXPECT_EQ(refuse(400, "Invalid request: request (2500) exceeds text limit (2000)").action, Action::split);
    EXPECT_EQ(service->limits().segment_characters, 2000);
    EXPECT_EQ(refuse(400, "Invalid request: request (3) exceeds text limit (2)", {"a", "b", "c"}).action,
              Action::split);
    EXPECT_EQ(service->limits().segments, 2);
    EXPECT_EQ(refuse(429, "Slowdown: 1 per 1 minute", {"a", "b"}).action, Action::split);
    EXPECT_EQ(service->limits().segments, 1);
}

TEST_F(LibreTranslateTest, ShowsNeitherTheKeyNorControlCharacters) {
    EXPECT_THAT(refuse(403, R"(Invalid API key s3cret\u001b[2J)").reason,
                HasSubstr("Invalid API key *** [2J; check the key in PDFTX_API_KEY"));
}

}  // namespace
}  // namespace pdftx::services
