// Baidu's general text translation. It knows no markup, takes one text a line, and reports errors inside HTTP 200.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

#include <fmt/format.h>

#include "base/md5.hpp"
#include "services/engine.hpp"
#include "services/languages.hpp"
#include "services/makers.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using nlohmann::json;

constexpr Remote::Defaults server{
    .endpoint = "https://fanyi-api.baidu.com", .path = "/api/trans/vip/translate", .timeout = 2min};

/// The languages of every tier. Baidu's codes follow no standard, so no other is guessed.
constexpr auto codes = std::to_array<LanguageCode>(
    {{"ar", "ara"}, {"bg", "bul"},  {"cs", "cs"},  {"da", "dan"},    {"de", "de"},  {"el", "el"}, {"en", "en"},
     {"es", "spa"}, {"et", "est"},  {"fi", "fin"}, {"fr", "fra"},    {"hu", "hu"},  {"it", "it"}, {"ja", "jp"},
     {"ko", "kor"}, {"nl", "nl"},   {"pl", "pl"},  {"pt", "pt"},     {"ro", "rom"}, {"ru", "ru"}, {"sl", "slo"},
     {"sv", "swe"}, {"yue", "yue"}, {"th", "th"},  {"pt-BR", "pot"}, {"vi", "vie"}, {"zh", "zh"}, {"zh-Hant", "cht"}});

constexpr int success = 52000;

/// The Standard tier's size, unless the user asks for more, up to the higher tiers'. Line ends count towards it.
Limits limits_for(const Settings& settings) {
    constexpr std::size_t standard = 1000;
    constexpr std::size_t advanced = 6000;
    constexpr std::size_t lines = 50;
    const std::size_t characters = std::clamp(settings.batch_characters.value_or(0), standard, advanced) - lines;
    return {.segments = lines, .characters = characters, .segment_characters = characters};
}

int error_code(const json& reply) {
    if (!reply.contains("error_code")) {
        return success;
    }
    const json& code = reply["error_code"];
    return code.is_string() ? static_cast<int>(std::strtol(code.get<std::string>().c_str(), nullptr, 10))
                            : code.get<int>();
}

class Baidu final : public Engine {
public:
    [[nodiscard]] bool has_variant(const text::Language& to) const override { return has_own_code(codes, to); }

    explicit Baidu(const Settings& chosen) : Engine(chosen, server, Spelling::markers, limits_for(chosen)) {}

    [[nodiscard]] std::optional<std::string> objection(const std::optional<text::Language>& from,
                                                       const text::Language& to) const override {
        if (!find_code(codes, to)) {
            return cannot_translate(settings().name, to, /*is_source=*/false);
        }
        if (from && !find_code(codes, *from)) {
            return cannot_translate(settings().name, *from, /*is_source=*/true);
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Outgoing request_for(const std::vector<std::string>& texts,
                                       const text::LanguagePair& languages) const override {
        std::string lines;
        for (std::string text : texts) {
            std::ranges::replace_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
            lines.append(lines.empty() ? "" : "\n").append(text);
        }
        const std::string salt = std::to_string(std::random_device()());
        return {.headers = {"Content-Type: application/x-www-form-urlencoded"},
                .body = fmt::format("q={}&from={}&to={}&appid={}&salt={}&sign={}", net::url_encoded(lines),
                                    find_code(codes, languages.from).value_or("auto"),
                                    find_code(codes, languages.to).value_or(""), net::url_encoded(settings().app_id),
                                    salt, md5(settings().app_id + lines + salt + settings().api_key))};
    }

    [[nodiscard]] std::vector<std::string> texts_in(const json& reply) const override {
        std::vector<std::string> texts;
        for (const json& result : reply.at("trans_result")) {
            texts.push_back(result.at("dst"));
        }
        return texts;
    }

    [[nodiscard]] bool holds_error(const net::Response& response) const override {
        return error_code(json::parse(response.body)) != success;
    }

    std::string explain(const Batch& batch, const net::Response& response, net::Verdict& verdict) override {
        const json reply = json::parse(response.body);
        const int code = error_code(reply);
        if (code == success) {
            return "";  // A proxy's error.
        }
        std::string words = fmt::format("error {}: {}", code, reply.value("error_msg", ""));
        switch (code) {
            case 52001:  // Its own timeout.
                verdict.action = keeps_happening(batch, 2) ? Action::split : Action::retry;
                break;
            case 52002:
                verdict.action = Action::retry;
                break;
            case 54003:
                verdict.action = Action::throttle;
                break;
            case 54005:  // Long texts too often.
                verdict.action = keeps_happening(batch, 2) ? Action::split : Action::throttle;
                verdict.wait = 3s;
                break;
            case 54004:
                verdict.action = Action::stop_quota;
                break;
            case 52003:
                verdict.action = Action::stop;
                return words + "; check --app-id";
            case 54001:
                verdict.action = Action::stop;
                return words + key_advice(settings());
            case 58001:
                verdict.action = after_refused_pair(batch.languages);
                return words + "; check --from and --to";
            case 58000:  // This address is not allowed.
            case 58002:  // The service is switched off.
            case 58003:  // This address is banned for the day.
            case 90107:  // The account is not verified.
                verdict.action = Action::stop;
                break;
            default:
                break;
        }
        return words;
    }
};

}  // namespace

std::unique_ptr<Service> make_baidu(const Settings& settings) {
    return std::make_unique<Baidu>(settings);
}

}  // namespace pdftx::services
