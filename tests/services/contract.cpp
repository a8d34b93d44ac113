#include "contract.hpp"

#include <sstream>

#include <nlohmann/json.hpp>

#include "base/md5.hpp"

namespace pdftx::test {
namespace {

using enum net::Action;
using nlohmann::json;

json body_of(const HttpRequest& request) {
    return json::parse(request.body);
}

std::string value_of(const std::map<std::string, std::string>& fields, const std::string& name) {
    return fields.contains(name) ? fields.at(name) : "";
}

json each_under(const std::string& key, const Texts& texts) {
    json list = json::array();
    for (const std::string& text : texts) {
        list.push_back({{key, text}});
    }
    return list;
}

auto languages_in_body(const char* from, const char* to) {
    return [from, to](const HttpRequest& request) {
        return '[' + body_of(request).value(from, "") + ' ' + body_of(request).value(to, "") + ']';
    };
}

std::string languages_in_parameters(const HttpRequest& request) {
    return '[' + request.parameters.at("from") + ' ' + request.parameters.at("to") + ']';
}

Contract libretranslate() {
    const auto error = [](int status, const std::string& words) {
        return HttpResponse{status, json{{"error", words}}.dump()};
    };
    return {
        .name = "libretranslate",
        .path = "/translate",
        .texts_in = [](const HttpRequest& request) { return body_of(request).at("q").get<Texts>(); },
        .reply_with = [](const HttpRequest&,
                         const Texts& texts) { return HttpResponse{200, json{{"translatedText", texts}}.dump()}; },
        .is_well_formed =
            [](const HttpRequest& request) {
                return body_of(request)["api_key"] == contract_key && body_of(request)["format"] == "text" &&
                       value_of(request.headers, "accept-language") == "en";
            },
        .languages_in = languages_in_body("source", "target"),
        .languages = {{"en", "zh-CN", "[en zh]"}, {"pt-BR", "zh-TW", "[pb zt]"}, {"pt-PT", "en-GB", "[pt en]"}},
        .bad_key = [error](const std::string& words) { return error(403, words); },
        .errors = {{error(400, "Invalid request: request (2) exceeds text limit (1)"), split},
                   {error(400, "de is not supported"), stop},
                   {error(400, "German (de) is not available as a target language from English (en)"), stop},
                   {error(400, "Please contact the server operator to get an API key"), stop, "PDFTX_API_KEY"},
                   {error(403, "Too many request limits violations"), stop},
                   {error(429, "Slowdown: 20 per 1 minute"), throttle},
                   {error(429, "Slowdown: 20 per 1 day"), stop_quota},
                   {error(500, "Cannot translate text"), retry}},
    };
}

Contract deepl() {
    const auto error = [](int status, const std::string& words) {
        return HttpResponse{status, json{{"message", words}}.dump()};
    };
    return {
        .name = "deepl",
        .path = "/v2/translate",
        .texts_in = [](const HttpRequest& request) { return body_of(request).at("text").get<Texts>(); },
        .reply_with =
            [](const HttpRequest&, const Texts& texts) {
                return HttpResponse{200, json{{"translations", each_under("text", texts)}}.dump()};
            },
        .is_well_formed =
            [](const HttpRequest& request) {
                return value_of(request.headers, "authorization") == std::string("DeepL-Auth-Key ") + contract_key &&
                       value_of(request.headers, "user-agent").starts_with("pdftx") &&
                       body_of(request)["tag_handling"] == "xml" && body_of(request)["tag_handling_version"] == "v2";
            },
        .languages_in = languages_in_body("source_lang", "target_lang"),
        .languages = {{"en-US", "zh-CN", "[EN ZH-HANS]"},
                      {"pt-BR", "zh-TW", "[PT ZH-HANT]"},
                      {"zh-Hant", "en", "[ZH EN-US]"},
                      {"zh", "en-GB", "[ZH EN-GB]"},
                      {"de", "pt", "[DE PT-BR]"},
                      {"no", "pt-PT", "[NB PT-PT]"}},
        .bad_key = [error](const std::string& words) { return error(403, words); },
        .errors = {{{529}, throttle},
                   {{456}, stop_quota, "quota"},
                   {error(456, "Quota exceeded"), stop_quota, "Quota exceeded"},
                   {{403}, stop, "DEEPL_AUTH_KEY"},
                   {error(400, "Tag handling parsing failed, please check input"), fail},
                   {error(400, "Value for 'target_lang' not supported."), stop, "--to"},
                   {error(400, "Value for 'source_lang' not supported."), stop, "--from"}},
    };
}

Contract google() {
    const auto error = [](int status, const std::string& words, const std::string& reason = "invalid") {
        const json details = json::array({{{"domain", "global"}, {"reason", reason}}});
        return HttpResponse{status,
                            json{{"error", {{"code", status}, {"message", words}, {"errors", details}}}}.dump()};
    };
    return {
        .name = "google",
        .path = "/language/translate/v2",
        .texts_in = [](const HttpRequest& request) { return body_of(request).at("q").get<Texts>(); },
        .reply_with =
            [](const HttpRequest&, const Texts& texts) {
                return HttpResponse{200,
                                    json{{"data", {{"translations", each_under("translatedText", texts)}}}}.dump()};
            },
        .is_well_formed =
            [](const HttpRequest& request) {
                return value_of(request.headers, "x-goog-api-key") == contract_key && request.parameters.empty() &&
                       body_of(request)["format"] == "html";
            },
        .languages_in = languages_in_body("source", "target"),
        .languages = {{"en-GB", "zh", "[en zh-CN]"}, {"zh-Hant", "pt-BR", "[zh-TW pt]"}, {"de", "pt-PT", "[de pt-PT]"}},
        .bad_key = [error](const std::string& words) { return error(400, "API key not valid. " + words); },
        .errors = {{error(403, "User Rate Limit Exceeded", "userRateLimitExceeded"), throttle},
                   {error(429, "Resource has been exhausted"), throttle},
                   {error(403, "Daily Limit Exceeded", "dailyLimitExceeded"), stop_quota},
                   {error(403, "Cloud Translation API has not been used in project 1"), stop, "has not been used"},
                   {error(400, "Invalid Value"), stop, "--to"},
                   {error(400, "Too many text segments"), split},
                   {error(400, "Request payload size exceeds the limit: 204800 bytes."), split}},
    };
}

Contract azure() {
    const auto error = [](int code, const std::string& words = "Words") {
        return HttpResponse{code / 1000, json{{"error", {{"code", code}, {"message", words}}}}.dump()};
    };
    Contract contract{
        .name = "azure",
        .path = "/translate",
        .texts_in =
            [](const HttpRequest& request) {
                Texts texts;
                for (const json& item : body_of(request)) {
                    texts.push_back(item.at("Text"));
                }
                return texts;
            },
        .reply_with =
            [](const HttpRequest&, const Texts& texts) {
                json results = json::array();
                for (const std::string& text : texts) {
                    results.push_back({{"translations", each_under("text", {text})}});
                }
                return HttpResponse{200, results.dump()};
            },
        .is_well_formed =
            [](const HttpRequest& request) {
                return value_of(request.headers, "ocp-apim-subscription-key") == contract_key &&
                       value_of(request.headers, "ocp-apim-subscription-region") == contract_region &&
                       value_of(request.parameters, "api-version") == "3.0" &&
                       value_of(request.parameters, "textType") == "html";
            },
        .languages_in = languages_in_parameters,
        .languages = {{"en", "zh", "[en zh-Hans]"}, {"zh-TW", "pt-BR", "[zh-Hant pt]"}, {"no", "pt-PT", "[nb pt-pt]"}},
        .bad_key = [error](const std::string& words) { return error(401000, words); },
        .errors = {{error(401000), stop, "--region"}},
    };
    const std::map<net::Action, std::vector<int>> table{
        {split, {400050, 400072, 400077}},
        {fail, {400000, 400005, 400020}},
        {stop, {400003, 400019, 400023, 400035, 400036, 400021, 400071, 400074, 405000, 415000, 401015, 403000}},
        {stop_quota, {403001}},
        {throttle, {429000, 429001, 429002}},
        {retry, {408001, 408002, 500000, 503000}}};
    for (const auto& [action, codes] : table) {
        for (const int code : codes) {
            contract.errors.push_back({error(code), action, std::to_string(code)});
        }
    }
    return contract;
}

Contract baidu() {
    const auto error = [](const json& code, const std::string& words = "Words") {
        return HttpResponse{200, json{{"error_code", code}, {"error_msg", words}}.dump()};
    };
    Contract contract{
        .name = "baidu",
        .path = "/api/trans/vip/translate",
        .texts_in =
            [](const HttpRequest& request) {
                Texts texts;
                std::istringstream lines(request.parameters.at("q"));
                for (std::string line; std::getline(lines, line);) {
                    texts.push_back(line);
                }
                return texts;
            },
        .reply_with =
            [](const HttpRequest&, const Texts& texts) {
                return HttpResponse{200, json{{"trans_result", each_under("dst", texts)}}.dump()};
            },
        .is_well_formed =
            [](const HttpRequest& request) {
                const auto& form = request.parameters;
                return form.at("appid") == contract_app_id && request.body.find(contract_key) == std::string::npos &&
                       form.at("sign") == md5(contract_app_id + form.at("q") + form.at("salt") + contract_key);
            },
        .languages_in = languages_in_parameters,
        .languages = {{"en", "zh", "[en zh]"},
                      {"ja", "zh-TW", "[jp cht]"},
                      {"ko", "pt-BR", "[kor pot]"},
                      {"fr-CA", "pt-PT", "[fra pt]"},
                      {"es", "ar", "[spa ara]"}},
        .bad_key = [error](const std::string& words) { return error("54001", words); },
        .errors = {{error("52003"), stop, "--app-id"}},
    };
    const std::map<net::Action, std::vector<int>> table{{retry, {52001, 52002}},
                                                        {throttle, {54003, 54005}},
                                                        {fail, {20003, 54000}},
                                                        {stop, {52003, 54001, 58000, 58001, 58002, 58003, 90107}},
                                                        {stop_quota, {54004}}};
    for (const auto& [action, codes] : table) {
        for (const int code : codes) {
            contract.errors.push_back({error(code), action, std::to_string(code)});
            contract.errors.push_back({error(std::to_string(code)), action, std::to_string(code)});
        }
    }
    return contract;
}

/// Its long table of errors is in openai_test.cpp.
Contract openai() {
    const auto error = [](int status, const std::string& words, const json& code = nullptr) {
        return HttpResponse{status, json{{"error", {{"message", words}, {"code", code}}}}.dump()};
    };
    const auto message = [](const HttpRequest& request, int index) -> std::string {
        return body_of(request).at("messages").at(index).at("content");
    };
    return {
        .name = "openai",
        .path = "/chat/completions",
        .texts_in =
            [message](const HttpRequest& request) {
                const json paragraphs = json::parse(message(request, 1));
                Texts texts;
                while (texts.size() < paragraphs.size()) {
                    texts.push_back(paragraphs.at(std::to_string(texts.size() + 1)));
                }
                return texts;
            },
        .reply_with =
            [](const HttpRequest&, const Texts& texts) {
                json paragraphs = json::object();
                for (std::size_t index = 0; index < texts.size(); ++index) {
                    paragraphs[std::to_string(index + 1)] = texts[index];
                }
                const json choice = {{"message", {{"content", paragraphs.dump()}}}, {"finish_reason", "stop"}};
                return HttpResponse{200, json{{"choices", json::array({choice})}}.dump()};
            },
        .is_well_formed =
            [](const HttpRequest& request) {
                return value_of(request.headers, "authorization") == std::string("Bearer ") + contract_key &&
                       body_of(request)["model"] == "any" && body_of(request)["stream"] == false;
            },
        .languages_in = [message](const HttpRequest& request) { return message(request, 0); },
        .languages = {{"en", "zh-CN", "from English into Simplified Chinese"},
                      {"ja", "zh-TW", "from Japanese into Traditional Chinese"}},
        .bad_key = [error](const std::string& words) { return error(401, words, "invalid_api_key"); },
        .errors = {{error(400, "Too long", "context_length_exceeded"), split},
                   {error(429, "You exceeded your current quota", "insufficient_quota"), stop_quota},
                   {error(404, "The model does not exist", "model_not_found"), stop, "--model"}},
    };
}

}  // namespace

std::vector<Contract> contracts() {
    return {libretranslate(), deepl(), google(), azure(), baidu(), openai()};
}

}  // namespace pdftx::test
