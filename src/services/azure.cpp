// Azure Translator v3, with HTML text.
#include <array>

#include "services/engine.hpp"
#include "services/languages.hpp"
#include "services/makers.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using nlohmann::json;

/// Azure takes 50,000 characters, but its free tier only 33,300 a minute.
constexpr Limits request_size{.segments = 1000, .characters = 10'000, .segment_characters = 10'000};

/// A batch above this size that is throttled this often may be more than the quota ever allows at once.
constexpr std::size_t small_batch_characters = 2500;
constexpr int persistent_throttles = 5;

constexpr Remote::Defaults server{
    .endpoint = "https://api.cognitive.microsofttranslator.com", .path = "/translate", .timeout = 2min};

constexpr auto codes = std::to_array<LanguageCode>({{"zh", "zh-Hans"},
                                                    {"zh-Hant", "zh-Hant"},
                                                    {"pt-PT", "pt-pt"},
                                                    {"fr-CA", "fr-ca"},
                                                    {"no", "nb"},
                                                    {"sr", "sr-Cyrl"},
                                                    {"sr-Latn", "sr-Latn"},
                                                    {"fa-AF", "prs"},
                                                    {"ku", "kmr"},
                                                    {"ckb", "ku"},
                                                    {"mn-Mong", "mn-Mong"},
                                                    {"mn-Mong-CN", "mn-Mong"},
                                                    {"mn", "mn-Cyrl"}});

/// The portal shows a resource's own endpoint without the path that the translator has there.
Settings with_full_endpoint(Settings settings) {
    if (settings.endpoint.ends_with(".cognitiveservices.azure.com/")) {
        settings.endpoint.pop_back();
    }
    if (settings.endpoint.ends_with(".cognitiveservices.azure.com")) {
        settings.endpoint += "/translator/text/v3.0";
    }
    return settings;
}

class Azure final : public Engine {
public:
    [[nodiscard]] bool has_variant(const text::Language& to) const override { return has_own_code(codes, to); }

    explicit Azure(const Settings& chosen) : Engine(with_full_endpoint(chosen), server, Spelling::html, request_size) {}

    std::optional<std::string> ask_for_objection(const std::optional<text::Language>& from, const text::Language& to,
                                                 const std::stop_token& stop) override {
        const net::Response response = get("/languages?api-version=3.0&scope=translation", stop);
        const json reply = json::parse(response.body, nullptr, /*allow_exceptions=*/false);
        std::vector<std::string> listed;
        if (reply.contains("translation") && reply["translation"].is_object()) {
            for (const auto& entry : reply["translation"].items()) {
                listed.push_back(entry.key());
            }
        }
        return objection_from_list(settings().name, listed, codes, from, to);
    }

private:
    [[nodiscard]] Outgoing request_for(const std::vector<std::string>& texts,
                                       const text::LanguagePair& languages) const override {
        json body = json::array();
        for (const std::string& text : texts) {
            body.push_back({{"Text", text}});
        }
        Outgoing outgoing{.headers = {"Content-Type: application/json; charset=UTF-8",
                                      "Ocp-Apim-Subscription-Key: " + settings().api_key},
                          .body = body.dump(),
                          .query = "?api-version=3.0&textType=html&from=" + code_for(codes, languages.from) +
                                   "&to=" + code_for(codes, languages.to)};
        if (!settings().region.empty()) {
            outgoing.headers.push_back("Ocp-Apim-Subscription-Region: " + settings().region);
        }
        return outgoing;
    }

    [[nodiscard]] std::vector<std::string> texts_in(const json& reply) const override {
        std::vector<std::string> texts;
        for (const json& result : reply.get<json::array_t>()) {
            texts.push_back(result.at("translations").at(0).at("text"));
        }
        return texts;
    }

    std::string explain(const Batch& batch, const net::Response& response, net::Verdict& verdict) override {
        const json error = json::parse(response.body).at("error");
        const int code = error.at("code").is_number() ? error["code"].get<int>() : 0;
        std::string words = "error " + error["code"].dump() + ": " + error.value("message", "");
        switch (code) {
            case 400050:  // A text is too long.
            case 400072:  // Too many texts.
            case 400077:  // The request is too large.
                verdict.action = Action::split;
                break;
            case 400035:
                verdict.action = after_refused_source(batch.languages);
                return words + "; check --from";
            case 400003:
            case 400019:
            case 400023:
                verdict.action = after_refused_pair(batch.languages);
                return words + "; check --from and --to";
            case 400036:
                verdict.action = Action::stop;
                return words + "; check --to";
            case 400021:  // The API version.
            case 400071:  // The text type.
            case 400074:  // The body is not JSON.
                verdict.action = Action::stop;
                break;
            case 403001:
                verdict.action = Action::stop_quota;
                break;
            default:
                break;
        }
        if (response.status == 429 && is_large(batch) && keeps_happening(batch, persistent_throttles)) {
            verdict.action = Action::split;
        }
        return response.status == 401 ? words + "; check --region" : words;
    }

    [[nodiscard]] bool is_large(const Batch& batch) const {
        std::size_t characters = 0;
        for (const text::Segment& segment : batch.segments) {
            characters += price(segment);
        }
        return batch.segments.size() > 1 && characters > small_batch_characters;
    }
};

}  // namespace

std::unique_ptr<Service> make_azure(const Settings& settings) {
    return std::make_unique<Azure>(settings);
}

}  // namespace pdftx::services
