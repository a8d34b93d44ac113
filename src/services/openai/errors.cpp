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
                                   "arrearage", "billoverdue", "freetieronly"})) {
        return true;
    }
    // Qwen uses OpenAI's code for a spent quota to mean its limit on tokens a minute.
    const bool is_from_qwen = is_qwen(endpoint) || mentions(error_body.message, {"#token-limit", "allocated quota"});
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
    // A 503 without the server's own words is a proxy's, and means an outage.
    if (status == 503 && !error_body.message.empty()) {
        return Action::throttle;
    }
    return status == 409 ? Action::retry : usual;
}

}  // namespace

ErrorBody ErrorBody::read(const std::string& body) {
    const json whole = json::parse(body, nullptr, /*allow_exceptions=*/false);
    const json& error = whole.contains("error") && whole["error"].is_object() ? whole["error"] : whole;
    std::string message = text_at(error, "message");
    return {.message = message.empty() ? text_at(error, "error") + detail_of(error) : std::move(message),
            .kind = text_at(error, "type") + ' ' + text_at(error, "code"),
            .parameter = text_at(error, "param")};
}

bool ErrorBody::is_about_length() const {
    return mentions(kind, {"context_length_exceeded", "exceed_context_size_error"}) ||
           mentions(message, {"maximum context length", "range of input length"});
}

bool is_qwen(std::string_view endpoint) {
    return mentions(endpoint, {".aliyuncs.com"});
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
