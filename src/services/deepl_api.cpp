#include "services/deepl_api.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "services/languages.hpp"

namespace pdftx::services::deepl {
namespace {

constexpr std::string_view free_host = "https://api-free.deepl.com";
constexpr std::string_view pro_host = "https://api.deepl.com";

constexpr auto source_codes = std::to_array<LanguageCode>({{"no", "NB"}, {"fil", "TL"}});
constexpr auto target_codes = std::to_array<LanguageCode>({{"zh", "ZH-HANS"},
                                                           {"zh-Hant", "ZH-HANT"},
                                                           {"en", "EN-US"},
                                                           {"en-GB", "EN-GB"},
                                                           {"pt", "PT-BR"},
                                                           {"pt-PT", "PT-PT"},
                                                           {"es-419", "ES-419"}});

}  // namespace

bool is_free_plan(const Settings& settings) {
    return settings.api_key.ends_with(":fx");
}

std::string_view host_for(const Settings& settings) {
    return is_free_plan(settings) ? free_host : pro_host;
}

Identity on_any_plan(Identity identity) {
    if (identity.endpoint == free_host) {
        identity.endpoint = pro_host;
    }
    return identity;
}

std::string authorization(const Settings& settings) {
    return "Authorization: DeepL-Auth-Key " + settings.api_key;
}

std::string source_code(const text::Language& language) {
    std::string code = code_for(source_codes, language);
    std::ranges::transform(code, code.begin(), [](unsigned char letter) { return std::toupper(letter); });
    return code;
}

std::string target_code(const text::Language& language) {
    return find_code(target_codes, language).value_or(source_code(language));
}

std::string explain(const net::Response& response, net::Verdict& verdict) {
    const auto reply = nlohmann::json::parse(response.body, nullptr, /*allow_exceptions=*/false);
    std::string message = reply.contains("message") && reply["message"].is_string() ? reply["message"] : "";
    if (response.status == 529) {
        verdict.action = net::Action::throttle;
    } else if (response.status == 456) {
        verdict.action = net::Action::stop_quota;
        return message.empty() ? "the quota or the cost limit is reached" : message;
    } else if (response.status == 400 && (contains(message, "target_lang") || contains(message, "source_lang"))) {
        verdict.action = net::Action::stop;
        return message + (contains(message, "target_lang") ? "; check --to" : "; check --from");
    }
    return message;
}

}  // namespace pdftx::services::deepl
