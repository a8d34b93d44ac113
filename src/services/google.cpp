// Google Cloud Translation v2 ("Basic"), in its HTML format. The key goes in a header, which keeps it out of URLs.
#include <array>

#include "net/rate_headers.hpp"
#include "services/engine.hpp"
#include "services/languages.hpp"
#include "services/makers.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using nlohmann::json;

/// The size that Google recommends. It takes six times as much.
constexpr Limits request_size{.segments = 128, .characters = 5000, .segment_characters = 5000};

constexpr Remote::Defaults server{
    .endpoint = "https://translation.googleapis.com", .path = "/language/translate/v2", .timeout = 2min};

constexpr auto codes = std::to_array<LanguageCode>(
    {{"zh", "zh-CN"}, {"zh-Hant", "zh-TW"}, {"pt-PT", "pt-PT"}, {"fr-CA", "fr-CA"}, {"nb", "no"}, {"fil", "tl"}});

class Google final : public Engine {
public:
    [[nodiscard]] bool has_variant(const text::Language& to) const override { return has_own_code(codes, to); }

    explicit Google(const Settings& chosen) : Engine(chosen, server, Spelling::html, request_size) {}

    std::optional<std::string> ask_for_objection(const std::optional<text::Language>& from, const text::Language& to,
                                                 const std::stop_token& stop) override {
        const net::Response response = get(std::string(server.path) + "/languages", stop, {authorization()});
        std::vector<std::string> listed;
        try {
            const json reply = json::parse(response.body);
            for (const json& entry : reply.at("data").at("languages")) {
                listed.push_back(entry.at("language"));
            }
        } catch (const json::exception&) {
            return std::nullopt;
        }
        return objection_from_list(settings().name, listed, codes, from, to);
    }

private:
    [[nodiscard]] std::string authorization() const { return "X-Goog-Api-Key: " + settings().api_key; }

    [[nodiscard]] Outgoing request_for(const std::vector<std::string>& texts,
                                       const text::LanguagePair& languages) const override {
        const json body = {{"q", texts},
                           {"source", code_for(codes, languages.from)},
                           {"target", code_for(codes, languages.to)},
                           {"format", "html"}};
        return {.headers = {"Content-Type: application/json", authorization()}, .body = body.dump()};
    }

    [[nodiscard]] std::vector<std::string> texts_in(const json& reply) const override {
        std::vector<std::string> texts;
        for (const json& translation : reply.at("data").at("translations")) {
            texts.push_back(translation.at("translatedText"));
        }
        return texts;
    }

    std::string explain(const Batch& batch, const net::Response& response, net::Verdict& verdict) override {
        std::string message = json::parse(response.body).at("error").at("message");
        const auto says = [&](std::string_view words) { return contains(response.body, words); };
        if (says("Daily Limit Exceeded") || says("dailyLimitExceeded")) {
            verdict.action = Action::stop_quota;
        } else if (says("Rate Limit Exceeded") || says("userRateLimitExceeded") || says("rateLimitExceeded")) {
            verdict.action = Action::throttle;
            verdict.wait = net::requested_wait(response);
        } else if (says("Too many text segments") || says("payload size exceeds") || says("Text too long")) {
            verdict.action = Action::split;
        } else if (response.status == 400 && says("API key")) {
            verdict.action = Action::stop;
            return message + key_advice(settings());
        } else if (response.status == 400 && (says("Invalid Value") || says("Bad language pair"))) {
            verdict.action = after_refused_pair(batch.languages);
            return message + "; check --from and --to";
        }
        return message;
    }
};

}  // namespace

std::unique_ptr<Service> make_google(const Settings& settings) {
    return std::make_unique<Google>(settings);
}

}  // namespace pdftx::services
