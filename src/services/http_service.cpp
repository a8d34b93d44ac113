#include "http_service.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/fmt/fmt.h>

#include "pdftx/base/unicode.hpp"
#include "pdftx/net/classify.hpp"

namespace pdftx::services {
namespace {

constexpr std::size_t longest_message = 300;
constexpr std::chrono::milliseconds side_question_timeout = std::chrono::seconds(10);

std::string_view advice_for(int status) {
    if (status == 401 || status == 403) {
        return "; check the key in PDFTX_API_KEY";
    }
    if (status == 404 || status == 405 || status / 100 == 3) {
        return "; check --endpoint";
    }
    return "";
}

bool may_be_billed(const net::Response& response, const net::Verdict& verdict) {
    return verdict.contact == net::Contact::sent || response.status / 100 == 2;
}

bool is_control(char32_t character) {
    return character < U' ' || (character >= 0x7F && character < 0xA0);
}

}  // namespace

HttpService::HttpService(const Settings& settings, const Defaults& defaults)
    : settings_(settings),
      endpoint_(settings.endpoint.empty() ? std::string(defaults.endpoint) : settings.endpoint, defaults.path),
      url_(endpoint_.url_of(defaults.path)),
      timeout_(settings.timeout.value_or(defaults.timeout)) {
    settings_.name = find_service(settings.name).name;
}

Identity HttpService::identity() const {
    return {settings_.name, endpoint_.name(), settings_.model};
}

Reply HttpService::send(const Batch& batch, const std::stop_token& stop) {
    Outgoing outgoing = build(batch, stop);
    const net::Response response =
        client_.send({url_, std::move(outgoing.headers), std::move(outgoing.body), timeout_}, stop);
    Reply reply = interpret(batch, response);
    reply.characters = may_be_billed(response, reply.verdict) ? outgoing.characters : 0;
    if (reply.verdict.action != net::Action::accept) {
        reply.verdict.reason = fmt::format("{} at {}: {}{}", settings_.name, endpoint_.name(),
                                           fit_to_show(reply.verdict.reason), advice_for(response.status));
    }
    return reply;
}

net::Response HttpService::get(std::string_view path, const std::stop_token& stop) {
    return client_.send({.url = endpoint_.url_of(path), .timeout = std::min(timeout_, side_question_timeout)}, stop);
}

Reply HttpService::interpret(const Batch& batch, const net::Response& response) {
    net::Verdict verdict = net::classify(response);
    try {
        if (verdict.action == net::Action::accept) {
            return read(batch, response);
        }
        if (response.fault == net::Fault::none) {
            const std::string words = explain(batch, response, verdict);
            verdict.reason += words.empty() ? "" : ", " + words;
        }
    } catch (const nlohmann::json::exception&) {
        if (verdict.action == net::Action::accept) {
            verdict = {.action = net::Action::retry, .reason = "the reply is not in this service's format"};
        }
    }
    return {.verdict = verdict};
}

/// A server's words end up in terminals and logs, and may repeat the key.
std::string HttpService::fit_to_show(std::string words) const {
    constexpr std::string_view mask = "***";
    const std::string& key = settings_.api_key;
    for (std::size_t at = words.find(key); !key.empty() && at != std::string::npos;
         at = words.find(key, at + mask.size())) {
        words.replace(at, key.size(), mask);
    }
    std::u32string characters = to_utf32(words).substr(0, longest_message);
    std::ranges::replace_if(characters, is_control, U' ');
    return to_utf8(characters);
}

}  // namespace pdftx::services
