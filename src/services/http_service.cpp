#include "services/http_service.hpp"

#include <nlohmann/json.hpp>

#include "net/classify.hpp"

namespace pdftx::services {
namespace {

constexpr std::chrono::milliseconds side_question_timeout = std::chrono::seconds(10);

}  // namespace

HttpService::HttpService(const Settings& settings, const Remote::Defaults& defaults)
    : remote_(settings, defaults), path_(defaults.path) {}

Reply HttpService::send(const Batch& batch, const std::stop_token& stop) {
    Outgoing outgoing = build(batch, stop);
    const std::string url = remote_.endpoint().url_of(path_ + outgoing.query);
    const net::Response response = remote_.send({url, std::move(outgoing.headers), std::move(outgoing.body)}, stop);
    bool is_billed = false;
    Reply reply = interpret(batch, response, is_billed);
    reply.characters = is_billed ? outgoing.characters : 0;
    reply.verdict = remote_.explained(reply.verdict, response.status);
    return reply;
}

net::Response HttpService::get(std::string_view path, const std::stop_token& stop, std::vector<std::string> headers) {
    return remote_.send(
        {.url = remote_.endpoint().url_of(path), .headers = std::move(headers), .timeout = side_question_timeout},
        stop);
}

Reply HttpService::interpret(const Batch& batch, const net::Response& response, bool& is_billed) {
    net::Verdict verdict = net::classify(response);
    is_billed = may_be_billed(response, verdict);
    try {
        if (verdict.action == net::Action::accept && holds_error(response)) {
            verdict.action = net::Action::fail;
            is_billed = false;
        }
        if (verdict.action == net::Action::accept) {
            Reply reply = read(batch, response);
            if (reply.verdict.action == net::Action::accept) {
                reply.verdict = verdict;  // It holds what the headers said of the rate.
            }
            return reply;
        }
        if (response.fault == net::Fault::none) {
            std::string words = explain(batch, response, verdict);
            words = words.empty() ? bare_words(response) : words;
            verdict.reason += words.empty() ? "" : ", " + words;
        }
    } catch (const nlohmann::json::exception&) {
        if (verdict.action == net::Action::accept) {
            verdict = {.action = net::Action::retry, .reason = "the reply is not in this service's format"};
        } else if (const std::string words = bare_words(response); !words.empty()) {
            verdict.reason += ", " + words;
        }
    }
    Reply reply{.verdict = verdict};
    reply.translations.resize(verdict.action == net::Action::accept ? batch.segments.size() : 0);
    return reply;
}

}  // namespace pdftx::services
