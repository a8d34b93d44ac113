#include "services/deepl_api.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "services/json_fields.hpp"
#include "services/languages.hpp"

namespace pdftx::services::deepl {
namespace {

constexpr std::string_view free_host = "https://api-free.deepl.com";
constexpr std::string_view pro_host = "https://api.deepl.com";

constexpr auto source_codes =
    std::to_array<LanguageCode>({{"no", "NB"}, {"fil", "TL"}, {"fa-AF", "PRS"}, {"ku", "KMR"}});
constexpr auto target_codes = std::to_array<LanguageCode>({{"zh", "ZH-HANS"},
                                                           {"zh-Hant", "ZH-HANT"},
                                                           {"en", "EN-US"},
                                                           {"en-GB", "EN-GB"},
                                                           {"pt", "PT-BR"},
                                                           {"pt-PT", "PT-PT"},
                                                           {"es-419", "ES-419"},
                                                           {"fr-CA", "FR-CA"},
                                                           {"de-CH", "DE-CH"}});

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

bool has_variant(const text::Language& target) {
    return has_own_code(target_codes, target) || has_own_code(source_codes, target);
}

bool handles_tags(const text::LanguagePair& languages) {
    constexpr std::string_view listed =
        " AR BG CS DA DE EL EN ES ET FI FR HU ID IT JA KO LT LV NB NL PL PT RO RU SK SL SV TR UK ZH ";
    return contains(listed, ' ' + source_code(languages.from) + ' ') &&
           contains(listed, ' ' + source_code(languages.to) + ' ');
}

std::string explain(const net::Response& response, net::Verdict& verdict) {
    const auto reply = nlohmann::json::parse(response.body, nullptr, /*allow_exceptions=*/false);
    std::string message = text_at(reply, "message") + text_at(reply, "Message");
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
