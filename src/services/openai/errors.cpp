#include "services/openai/errors.hpp"

#include "services/json_fields.hpp"
#include "services/openai/words.hpp"

namespace pdftx::services::openai {
namespace {

using net::Action;
using nlohmann::json;

/// Servers written with FastAPI give a sentence, or a list of the fields that they refuse.
std::string detail_of(const json& error) {
    std::string words = text_at(error, "detail");
    if (error.contains("detail") && error["detail"].is_array()) {
        for (const json& item : error["detail"]) {
            for (const json& place : item.contains("loc") ? item["loc"] : json()) {
                words += place.is_string() ? place.get<std::string>() + ": " : "";
            }
            words += text_at(item, "msg") + ' ';
        }
    }
    return words;
}

bool is_out_of_money(const ErrorBody& error_body, std::string_view endpoint) {
    if (mentions(error_body.kind, {"credit_balance_exhausted", "_usage_limit_exceeded", "_spend_limit_exceeded",
                                   "arrearage", "billoverdue", "freetieronly"}) ||
        error_body.kind.ends_with(" 1113")) {  // The number is Zhipu's.
        return true;
    }
    // Qwen uses OpenAI's code for a spent quota to mean its limit on tokens a minute.
    const bool is_from_qwen =
        mentions(endpoint, {".aliyuncs.com"}) || mentions(error_body.message, {"#token-limit", "allocated quota"});
    return mentions(error_body.kind, {"insufficient_quota"}) &&
           (!is_from_qwen || mentions(error_body.message, {"free"}));
}

Action action_for(const ErrorBody& error_body, int status, std::string_view endpoint, Action usual) {
    if (is_out_of_money(error_body, endpoint)) {
        return Action::stop_quota;
    }
    if ((usual == Action::fail && error_body.is_about_length()) ||
        (status == 429 && error_body.message.starts_with("Request too large"))) {
        return Action::split;
    }
    // OpenRouter's 403 is about one text, and Gemini's 400 may be about the key.
    if (status == 403 && mentions(error_body.message, {"flagged", "moderation"})) {
        return Action::fail;
    }
    if (status == 400 && mentions(error_body.message, {"api key not valid", "valid api key", "api key expired"})) {
        return Action::stop;
    }
    // A 503 without the server's own words is a proxy's, and means an outage.
    if (status == 503 && !error_body.message.empty()) {
        return Action::throttle;
    }
    return status == 409 ? Action::retry : usual;
}

}  // namespace

ErrorBody ErrorBody::read(const std::string& body) {
    const json parsed = json::parse(body, nullptr, /*allow_exceptions=*/false);
    const json& whole = parsed.is_array() && !parsed.empty() ? parsed[0] : parsed;  // Gemini's is a list.
    const json& error = whole.contains("error") && whole["error"].is_object() ? whole["error"] : whole;
    std::string message = text_at(error, "message");
    if (message.empty()) {
        message = text_at(error, "error") + detail_of(error.contains("message") ? error["message"] : error);
    }
    // A gateway keeps the provider's own words apart.
    if (const std::string raw = error.contains("metadata") ? text_at(error["metadata"], "raw") : ""; !raw.empty()) {
        message += ": " + raw;
    }
    const bool has_number = error.contains("code") && error["code"].is_number();
    return {.message = std::move(message),
            .kind = text_at(error, "type") + ' ' + (has_number ? error["code"].dump() : text_at(error, "code")),
            .parameter = text_at(error, "param")};
}

bool ErrorBody::is_about_length() const {
    return mentions(kind, {"context_length_exceeded", "exceed_context_size_error"}) ||
           mentions(message, {"maximum context length", "range of input length"});
}

bool ErrorBody::refuses_system_role() const {
    return (mentions(message, {"system", "developer instruction"}) &&
            mentions(message, {"not support", "unsupported", "not enabled", "not allowed"})) ||
           mentions(message, {"roles must alternate", "must start with a user", "role must be in"});
}

bool ErrorBody::refuses_model() const {
    return mentions(kind, {"model_not_found", "invalid_model", "model_decommissioned", " 1211"}) ||
           (mentions(message, {"model"}) &&
            mentions(message,
                     {"not exist", "not found", "invalid model", "not a valid model", "unknown model", "no such model",
                      "model names", "supported models", "retired", "decommissioned", "no longer"}));
}

net::Verdict judge(const ErrorBody& error_body, int status, std::string_view endpoint, net::Verdict usual) {
    usual.action = action_for(error_body, status, endpoint, usual.action);
    if (usual.action != Action::retry && usual.action != Action::throttle) {
        usual.wait.reset();
    }
    usual.reason += error_body.message.empty() ? "" : ", " + error_body.message;
    if (status == 404) {
        usual.reason += mentions(error_body.message, {"model"}) ? "; check --model" : " (most endpoints end in /v1)";
    }
    return usual;
}

}  // namespace pdftx::services::openai
