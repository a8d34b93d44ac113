#include "http_service.hpp"

#include <nlohmann/json.hpp>

#include "pdftx/net/classify.hpp"

namespace pdftx::services {
namespace {

constexpr std::chrono::milliseconds side_question_timeout = std::chrono::seconds(10);

}  // namespace

HttpService::HttpService(const Settings& settings, const Remote::Defaults& defaults)
    : remote_(settings, defaults), url_(remote_.endpoint().url_of(defaults.path)) {}

Reply HttpService::send(const Batch& batch, const std::stop_token& stop) {
    Outgoing outgoing = build(batch, stop);
    const net::Response response = remote_.send({url_, std::move(outgoing.headers), std::move(outgoing.body)}, stop);
    Reply reply = interpret(batch, response);
    reply.characters = may_be_billed(response, reply.verdict) ? outgoing.characters : 0;
    reply.verdict = remote_.explained(reply.verdict, response.status);
    return reply;
}

net::Response HttpService::get(std::string_view path, const std::stop_token& stop) {
    return remote_.send({.url = remote_.endpoint().url_of(path), .timeout = side_question_timeout}, stop);
}

Reply HttpService::interpret(const Batch& batch, const net::Response& response) {
    net::Verdict verdict = net::classify(response);
    try {
        if (verdict.action == net::Action::accept) {
            Reply reply = read(batch, response);
            if (reply.verdict.action == net::Action::accept) {
                reply.verdict = verdict;  // It holds what the headers said of the rate.
            }
            return reply;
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

}  // namespace pdftx::services
