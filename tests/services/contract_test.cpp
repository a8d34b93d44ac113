// What every text service does over HTTP, whatever its protocol.
#include "contract.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "services/registry.hpp"
#include "support/reserved_port.hpp"
#include "support/segments.hpp"

namespace pdftx::test {

void PrintTo(const Contract& contract, std::ostream* stream) {
    *stream << contract.name;
}

namespace {

using enum net::Action;
using testing::HasSubstr;
using testing::Not;

struct ServiceContract : testing::TestWithParam<Contract> {
    /// A new service each time, so that none has learnt from an earlier reply.
    services::Reply send(const Texts& markups, const std::string& from = "en", const std::string& to = "de") {
        services::Batch batch{.languages = languages(from, to)};
        batch.languages.detected = false;
        for (const std::string& text : markups) {
            batch.segments.push_back(segment(text));
        }
        return make()->send(batch, {});
    }

    [[nodiscard]] std::unique_ptr<services::Service> make() const { return services::make_service(settings).text; }

    services::Reply send_and_get(HttpResponse response) {
        fixed_response = std::move(response);
        return send({"one", "two"});
    }

    /// Unless told otherwise it echoes, with every Q turned into a Z.
    HttpResponse answer(const HttpRequest& request) {
        if (request.path != GetParam().path) {
            return {404};
        }
        if (fixed_response) {
            return *fixed_response;
        }
        Texts texts = GetParam().texts_in(request);
        for (std::string& text : texts) {
            std::ranges::replace(text, 'Q', 'Z');
        }
        damage(texts);
        return GetParam().reply_with(request, texts);
    }

    [[nodiscard]] HttpRequest last_request() const { return server.requests(GetParam().path).back(); }

    std::optional<HttpResponse> fixed_response;
    std::function<void(Texts&)> damage = [](Texts&) {};
    HttpServer server{[this](const HttpRequest& request) { return answer(request); }};
    services::Settings settings{.name = GetParam().name,
                                .endpoint = server.url(),
                                .model = "any",
                                .api_key = contract_key,
                                .region = contract_region,
                                .app_id = contract_app_id};
};

Texts markups_of(const services::Reply& reply) {
    Texts result;
    for (const auto& translation : reply.translations) {
        result.push_back(markup(translation));
    }
    return result;
}

TEST_P(ServiceContract, TranslatesABatchInOrderInOneWellFormedRequest) {
    const services::Reply reply = send({"Q one", "Q 二 + 100% 😀", "Q three"});
    ASSERT_EQ(reply.verdict.action, net::Action::accept) << reply.verdict.reason;
    EXPECT_EQ(markups_of(reply), (Texts{"Z one", "Z 二 + 100% 😀", "Z three"}));
    EXPECT_EQ(server.requests(GetParam().path).size(), 1);
    EXPECT_TRUE(GetParam().is_well_formed(last_request())) << last_request().body;
}

TEST_P(ServiceContract, KeepsStylesAndPlaceholders) {
    EXPECT_EQ(markups_of(send({"{2} a <b1>Q</b1><b2>c</b2> {1}."})), Texts{"{2} a <b1>Z</b1><b2>c</b2> {1}."});
}

TEST_P(ServiceContract, TextThatLooksLikeMarkupStaysText) {
    const std::string text = R"( \<b> \</b> \<b1> \<x id="1"/> &amp; &#39; &lt; R&D \{1} {1} a\<b>c "it's" \\n)";
    EXPECT_EQ(markups_of(send({"Q" + text})), Texts{"Z" + text});
}

TEST_P(ServiceContract, AnUnclosedStyleIsUnreadable) {
    damage = [](Texts& texts) { texts[0].erase(texts[0].find("</b")); };
    EXPECT_EQ(markups_of(send({"a <b1>b</b1>", "Q"})), (Texts{"(none)", "Z"}));
}

TEST_P(ServiceContract, AMissingResultIsNotHidden) {
    damage = [](Texts& texts) { texts.pop_back(); };
    const services::Reply reply = send({"one", "two"});
    EXPECT_TRUE(reply.verdict.action != net::Action::accept || reply.translations.size() != 2 ||
                !reply.translations[1]);
}

TEST_P(ServiceContract, ReportsThePriceThatItQuoted) {
    const Texts texts{R"(a <b1>é & \<b1></b1> {1} \{1})", "二"};
    EXPECT_EQ(send(texts).characters, make()->price(segment(texts[0])) + make()->price(segment(texts[1])));
}

TEST_P(ServiceContract, SpellsLanguagesItsOwnWay) {
    for (const LanguageRow& row : GetParam().languages) {
        EXPECT_EQ(make()->objection(text::Language::parse(row.from), text::Language::parse(row.to)), std::nullopt);
        send({"a"}, row.from, row.to);
        EXPECT_THAT(GetParam().languages_in(last_request()), HasSubstr(row.on_the_wire));
    }
}

TEST_P(ServiceContract, HasNoObjectionIfTheServerListsNoLanguages) {
    EXPECT_EQ(make()->ask_for_objection(std::nullopt, text::Language::parse("de"), {}), std::nullopt);
}

TEST_P(ServiceContract, FollowsItsErrorTable) {
    for (const ErrorRow& row : GetParam().errors) {
        SCOPED_TRACE(std::to_string(row.response.status) + ' ' + row.response.body);
        const net::Verdict verdict = send_and_get(row.response).verdict;
        EXPECT_EQ(verdict.action, row.action);
        EXPECT_THAT(verdict.reason, HasSubstr(row.reason_holds));
    }
}

TEST_P(ServiceContract, FollowsTheDefaultTableWhenTheBodyTellsNothing) {
    const std::map<int, net::Action> table{{200, retry}, {400, fail},  {401, stop}, {402, stop_quota},
                                           {403, stop},  {404, stop},  {405, stop}, {408, retry},
                                           {413, split}, {415, stop},  {422, fail}, {429, throttle},
                                           {500, retry}, {502, retry}, {504, retry}};
    for (const auto& [status, action] : table) {
        for (const char* body : {"", "<html>No</html>", "{}", "null"}) {
            EXPECT_EQ(send_and_get({status, body}).verdict.action, action) << status << ' ' << body;
        }
    }
}

TEST_P(ServiceContract, WaitsAsLongAsItIsToldAndPaysNothingForIt) {
    const services::Reply reply = send_and_get({429, "", {{"Retry-After", "7"}}});
    EXPECT_EQ(reply.verdict.wait, std::chrono::seconds(7));
    EXPECT_EQ(reply.characters, 0);
}

TEST_P(ServiceContract, ABadKeyStopsTheRunAndIsNamedButNeverShown) {
    const services::Reply reply = send_and_get(GetParam().bad_key(std::string("Unknown: ") + contract_key));
    EXPECT_EQ(reply.verdict.action, stop);
    EXPECT_EQ(reply.characters, 0);
    EXPECT_THAT(reply.verdict.reason, HasSubstr("PDFTX_API_KEY"));
    EXPECT_THAT(reply.verdict.reason, Not(HasSubstr(contract_key)));
    const services::Identity identity = make()->identity();
    EXPECT_THAT(identity.name + identity.endpoint + identity.model + identity.prompt, Not(HasSubstr(contract_key)));
}

TEST_P(ServiceContract, IsNotRedirectedToAnotherOrigin) {
    const HttpServer other([](const HttpRequest&) { return HttpResponse{}; });
    EXPECT_EQ(send_and_get({307, "", {{"Location", other.url()}}}).verdict.action, stop);
    EXPECT_TRUE(other.requests().empty());
}

TEST_P(ServiceContract, AServerThatIsDownIsTriedAgainAtNoCost) {
    const ReservedPort closed;
    settings.endpoint = "http://127.0.0.1:" + std::to_string(closed.number());
    const services::Reply reply = send({"a"});
    EXPECT_EQ(reply.verdict.action, retry);
    EXPECT_EQ(reply.characters, 0);
}

TEST_P(ServiceContract, TakesTheWholeUrlAsItsEndpoint) {
    settings.endpoint += GetParam().path;
    EXPECT_EQ(send({"a"}).verdict.action, net::Action::accept);
}

TEST_P(ServiceContract, SendsNoMoreAtOnceThanTheUserAllows) {
    settings.batch_characters = 300;
    EXPECT_EQ(make()->capped_limits().characters, 300);
    EXPECT_LE(make()->capped_limits().segment_characters, 300);
}

INSTANTIATE_TEST_SUITE_P(Each, ServiceContract, testing::ValuesIn(contracts()),
                         [](const auto& entry) { return entry.param.name; });

}  // namespace
}  // namespace pdftx::test
