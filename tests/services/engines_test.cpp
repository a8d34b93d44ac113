// What is particular to single services, beyond the contract that they share.
#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/md5.hpp"
#include "services/deepl_api.hpp"
#include "services/tags.hpp"
#include "support/http_server.hpp"
#include "support/segments.hpp"

namespace pdftx::services {
namespace {

using net::Action;
using test::markup;
using test::segment;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Tags, EscapeTextOnce) {
    EXPECT_EQ(write_xml(segment("<b2>a & \\<b></b2>\x01{1}")), R"(<b id="2">a &amp; &lt;b&gt;</b> <x id="1"/>)");
    EXPECT_EQ(write_html(segment("&amp; {12}")), R"(&amp;amp; <span translate="no">12</span>)");
}

TEST(Tags, DecodeEntitiesExactlyOnce) {
    EXPECT_EQ(markup(read_tags("C&#39;est &quot;&#x1F600;&#20108;&quot; &amp;amp; &amp;#39; R&D &; &")),
              "C'est \"😀二\" &amp; &#39; R&D &; &");
}

TEST(Tags, ForgiveAnotherSpellingAndNesting) {
    EXPECT_EQ(markup(read_tags(R"(<B id='1'>a<b id=2>b</b><x id="1"></x>c</B> <span translate="no"> 2 </span>)")),
              "<b1>a</b1><b2>b</b2>{1}<b1>c</b1> {2}");
}

TEST(Tags, RefuseWhatWouldLeakOntoAPage) {
    for (const char* reply :
         {"<i>a</i>", "a</b>", "<b>a</b>", "a < b", R"(<x id="0"/>)", R"(<x id="99999999999"/>)",
          R"(<span translate="no">1 a</span>)", "&bogus;", "&#0;", "&#xD800;", "&#x110000;", "&#;"}) {
        EXPECT_EQ(markup(read_tags(reply)), "(none)") << reply;
    }
}

TEST(Credentials, AMissingOneIsNamed) {
    EXPECT_THAT([] { require_credentials({.name = "google"}); },
                ThrowsMessage<UsageError>(HasSubstr("GOOGLE_API_KEY")));
    EXPECT_THAT(([] { require_credentials({.name = "baidu", .api_key = "k"}); }),
                ThrowsMessage<UsageError>(HasSubstr("--app-id")));
    EXPECT_NO_THROW(require_credentials({.name = "libretranslate"}));
}

TEST(Credentials, CannotStartAnotherHeader) {
    EXPECT_THROW(make_service({.name = "deepl", .api_key = "a\r\nX: y"}), UsageError);
    EXPECT_THROW(make_service({.name = "azure", .region = "a\nX: y"}), UsageError);
}

TEST(DeepL, ChoosesItsHostByTheKeyAndKeepsOneCache) {
    EXPECT_EQ(deepl::host_for({.api_key = "k:fx"}), "https://api-free.deepl.com");
    EXPECT_EQ(deepl::host_for({.api_key = "k"}), "https://api.deepl.com");
    for (const char* name : {"deepl", "deepl-document"}) {
        EXPECT_EQ(make_service({.name = name, .api_key = "k:fx"}).provider().identity().endpoint,
                  make_service({.name = name}).provider().identity().endpoint);
    }
}

TEST(Azure, CompletesTheEndpointThatThePortalShows) {
    const AnyService azure = make_service({.name = "azure", .endpoint = "https://x.cognitiveservices.azure.com/"});
    EXPECT_EQ(azure.text->identity().endpoint, "https://x.cognitiveservices.azure.com/translator/text/v3.0");
}

TEST(Baidu, SignsAsItsDocumentationDoes) {
    EXPECT_EQ(md5("2015063000000001apple143566028812345678"), "f89f9594663708c1605f3d736d01d2d4");
}

TEST(Baidu, HasTheLowestTiersSizeUnlessToldOtherwise) {
    const auto most = [](std::optional<std::size_t> asked) {
        const Limits limits = make_service({.name = "baidu", .batch_characters = asked}).text->capped_limits();
        return limits.characters + limits.segments;
    };
    EXPECT_EQ(most(std::nullopt), 1000);
    EXPECT_EQ(most(100'000), 6000);
}

struct Engines : testing::Test {
    void use(const std::string& name, test::HttpResponse response) {
        answer = std::move(response);
        service = make_service({.name = name, .endpoint = server.url(), .api_key = "s3cret"}).text;
    }
    Reply send(const std::vector<std::string>& texts, const std::string& from = "en") {
        Batch batch{.languages = test::languages(from, "zh")};
        for (const std::string& text : texts) {
            batch.segments.push_back(segment(text));
        }
        return service->send(batch, {});
    }
    std::string objection(const std::string& from, const std::string& to) {
        return service->ask_for_objection(text::Language::try_parse(from), text::Language::parse(to), {}).value_or("");
    }

    test::HttpResponse answer;
    test::HttpServer server{[this](const auto&) { return answer; }};
    std::unique_ptr<Service> service;
};

TEST_F(Engines, DeepLIsAskedAgainWithoutMarkupThatItCannotParse) {
    use("deepl", {400, R"({"message":"Tag handling parsing failed"})"});
    const Reply reply = send({"<b1>a</b1>"});
    EXPECT_EQ(reply.verdict.action, Action::accept);
    EXPECT_EQ(markup(reply.translations.at(0)), "(none)");
    EXPECT_EQ(reply.characters, 0);
    EXPECT_EQ(send({"a"}).verdict.action, Action::fail);
}

TEST_F(Engines, ARefusedLanguageThatWasDetectedFailsOnlyItsDocument) {
    for (const auto& [name, response] : std::map<std::string, test::HttpResponse>{
             {"deepl", {400, R"({"message":"Value for 'source_lang' not supported."})"}},
             {"google", {400, R"({"error":{"message":"Invalid Value"}})"}},
             {"azure", {400, R"({"error":{"code":400035}})"}},
             {"baidu", {200, R"({"error_code":"58001"})"}}}) {
        use(name, response);
        EXPECT_EQ(send({"a"}, "fi").verdict.action, Action::fail_whole) << name;
    }
}

TEST_F(Engines, AzureShrinksALargeBatchThatStaysThrottled) {
    use("azure", {429, R"({"error":{"code":429001}})"});
    const std::vector<std::string> large(2, std::string(2000, 'a'));
    for (int attempt = 1; attempt <= 5; ++attempt) {
        EXPECT_EQ(send(large).verdict.action, attempt < 5 ? Action::throttle : Action::split);
        EXPECT_EQ(send({"a", "b"}).verdict.action, Action::throttle);
    }
}

TEST_F(Engines, BaiduSplitsWhatTimesOutOrIsTooLongTwice) {
    use("baidu", {200, R"({"error_code":"52001"})"});
    EXPECT_EQ(send({"a", "b"}).verdict.action, Action::retry);
    EXPECT_EQ(send({"c", "d"}).verdict.action, Action::retry);
    EXPECT_EQ(send({"a", "b"}).verdict.action, Action::split);
    use("baidu", {200, R"({"error_code":54005})"});
    EXPECT_EQ(send({"a", "b"}).verdict.wait, std::chrono::seconds(3));
    EXPECT_EQ(send({"a", "b"}).verdict.action, Action::split);
}

TEST_F(Engines, BaiduGetsOneLineATextAndMaySayThatItSucceeded) {
    use("baidu", {200, R"({"error_code":"52000","trans_result":[{"dst":"x"},{"dst":"y"}]})"});
    EXPECT_EQ(markup(send({"a\r\nb", "c"}).translations.at(1)), "y");
    EXPECT_EQ(server.requests().back().parameters.at("q"), "a  b\nc");
    EXPECT_THAT(service->objection(std::nullopt, text::Language::parse("zu")).value(), HasSubstr("into Zulu"));
}

TEST_F(Engines, ObjectToALanguageThatTheServerDoesNotList) {
    for (const auto& [name, list] : std::map<std::string, std::string>{
             {"google", R"({"data":{"languages":[{"language":"en"},{"language":"iw"},{"language":"zh-CN"}]}})"},
             {"azure", R"({"translation":{"en":{},"he":{},"zh-Hans":{}}})"},
             {"libretranslate", R"([{"code":"en","targets":["he","zh-Hans"]},{"code":"he","targets":["en"]}])"}}) {
        use(name, {200, list});
        EXPECT_EQ(objection("en-GB", "zh") + objection("", "he"), "") << name;
        EXPECT_THAT(objection("", "zu"), HasSubstr("into Zulu")) << name;
        EXPECT_THAT(objection("zu", "en"), HasSubstr("from Zulu")) << name;
    }
    EXPECT_THAT(objection("he", "zh"), HasSubstr("into Simplified Chinese"));
    EXPECT_EQ(server.requests("/language/translate/v2/languages").at(0).headers.at("x-goog-api-key"), "s3cret");
}

TEST(Variants, AreSentAsEachServiceSpellsThem) {
    const test::HttpServer server([](const auto&) { return test::HttpResponse{400, R"({"Message":"Why not"})"}; });
    const auto sent = [&](const char* name, const char* to) {
        const AnyService service = make_service({.name = name, .endpoint = server.url(), .api_key = "secret"});
        const Reply reply = service.text->send({{segment("a {1}")}, test::languages("en", to)}, {});
        EXPECT_THAT(reply.verdict.reason, HasSubstr("Why not"));
        test::HttpRequest request = server.requests().back();
        return request.body + " to=" + request.parameters["to"] + ';';
    };
    for (const auto& [name, to, part] : std::vector<std::array<const char*, 3>>{{"deepl", "fr-CA", "\"FR-CA\""},
                                                                                {"deepl", "de-CH", "\"DE-CH\""},
                                                                                {"deepl", "prs", "\"PRS\""},
                                                                                {"deepl", "ku", "\"KMR\""},
                                                                                {"google", "fr-CA", "fr-CA"},
                                                                                {"azure", "mn-Mong", "to=mn-Mong;"},
                                                                                {"azure", "prs", "to=prs;"},
                                                                                {"azure", "ku", "to=kmr;"},
                                                                                {"azure", "ckb", "to=ku;"},
                                                                                {"deepl", "de", "tag_handling"},
                                                                                {"deepl", "sw", "a {1}"}}) {
        EXPECT_THAT(sent(name, to), HasSubstr(part));
    }
    EXPECT_THAT(sent("deepl", "sw"), testing::Not(HasSubstr("tag_handling")));
}

}  // namespace
}  // namespace pdftx::services
