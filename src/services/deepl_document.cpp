// DeepL's document API: upload, poll, download. A ticket is the document's id, a space and the document's key.
#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "net/classify.hpp"
#include "services/deepl_api.hpp"
#include "services/json_fields.hpp"
#include "services/makers.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using nlohmann::json;

constexpr std::string_view upload_path = "/v2/document";
constexpr std::size_t least_billed_characters = 50'000;
constexpr std::chrono::seconds poll_interval = 5s;

struct Plan {
    std::string_view name;
    std::uintmax_t megabytes;
    std::size_t characters;
};
constexpr Plan free_plan{"Free", 10, 500'000};
constexpr Plan pro_plan{"Pro", 100, 1'000'000};

/// DeepL's estimate can be absurd, so it only ever shortens the wait.
net::Duration next_poll(const json& status) {
    const bool is_told = status.contains("seconds_remaining") && status["seconds_remaining"].is_number_integer();
    return is_told
               ? std::clamp(std::chrono::seconds(status["seconds_remaining"].get<std::int64_t>()), 1s, poll_interval)
               : poll_interval;
}

net::Verdict judge(const net::Response& response) {
    net::Verdict verdict = net::classify(response);
    if (verdict.action != Action::accept) {
        const std::string words = deepl::explain(response, verdict);
        verdict.reason += words.empty() ? "" : ", " + words;
    }
    return verdict;
}

class DeepLDocument final : public DocumentService {
public:
    [[nodiscard]] bool has_variant(const text::Language& to) const override { return deepl::has_variant(to); }

    explicit DeepLDocument(const Settings& settings)
        : remote_(settings, {.endpoint = deepl::host_for(settings), .path = upload_path, .timeout = 10min}) {}

    [[nodiscard]] Identity identity() const override { return deepl::on_any_plan(remote_.identity()); }

    [[nodiscard]] std::size_t billed_characters(std::size_t characters) const override {
        return std::max(characters, least_billed_characters);
    }

    [[nodiscard]] std::optional<std::string> objection_to_size(std::uintmax_t bytes,
                                                               std::size_t characters) const override {
        const Plan& plan = deepl::is_free_plan(remote_.settings()) ? free_plan : pro_plan;
        if (bytes <= (plan.megabytes << 20) && characters <= plan.characters) {
            return std::nullopt;
        }
        return fmt::format("it is over DeepL {}'s limit of {} MB and {} characters a PDF; --service deepl has none",
                           plan.name, plan.megabytes, plan.characters);
    }

    Receipt submit(const Order& order, const std::stop_token& stop) override {
        net::Request request{.url = remote_.endpoint().url_of(upload_path),
                             .headers = {deepl::authorization(remote_.settings())},
                             .form = {{"target_lang", deepl::target_code(order.to)}},
                             .upload = order.file};
        if (order.from) {
            request.form["source_lang"] = deepl::source_code(*order.from);
        }
        const net::Response response = remote_.send(std::move(request), stop);
        Receipt receipt{.verdict = judge(response)};
        receipt.may_be_billed = response.fully_uploaded && may_be_billed(response, receipt.verdict);
        if (receipt.verdict.action == Action::split) {
            receipt.verdict.action = Action::fail;
        } else if (receipt.verdict.action == Action::accept) {
            const json reply = json::parse(response.body, nullptr, /*allow_exceptions=*/false);
            const std::string id = text_at(reply, "document_id");
            const std::string key = text_at(reply, "document_key");
            receipt.ticket = net::url_encoded(id) + ' ' + key;
            if (id.empty() || key.empty()) {
                receipt.verdict = {.action = Action::retry, .reason = "the reply holds no document id and key"};
            }
        }
        receipt.verdict = remote_.explained(receipt.verdict, response.status);
        return receipt;
    }

    Collection collect(const std::string& ticket, const std::filesystem::path& destination,
                       const std::stop_token& stop) override {
        const net::Response response = remote_.send(request_about(ticket, ""), stop);
        if (response.status / 100 != 2) {
            return outcome_of(response);
        }
        const json reply = json::parse(response.body, nullptr, /*allow_exceptions=*/false);
        const std::string status = text_at(reply, "status");
        if (status == "done") {
            return download(ticket, destination);
        }
        if (status == "error") {
            const std::string reason = "it could not translate the document: " + text_at(reply, "error_message");
            return {.verdict = remote_.explained({Action::fail, reason}, 0), .ticket_is_spent = true, .is_free = true};
        }
        if (status == "queued" || status == "translating") {
            return {.verdict = net::classify(response), .ask_again_in = next_poll(reply)};
        }
        return {remote_.explained({Action::retry, "the reply holds no known status"}, 0)};
    }

private:
    /// DeepL hands the result over once only, so not even a request to stop cuts this short.
    Collection download(const std::string& ticket, const std::filesystem::path& destination) {
        net::Request request = request_about(ticket, "/result");
        request.save_to = destination;
        const net::Response response = remote_.send(std::move(request), {});
        return response.status == 503 ? Collection{.ask_again_in = poll_interval} : outcome_of(response);
    }

    [[nodiscard]] Collection outcome_of(const net::Response& response) const {
        if (response.status != 404) {
            return {remote_.explained(judge(response), response.status)};
        }
        const char* const reason =
            "the result has expired or was downloaded already; a retry uploads the document "
            "anew, which is billed again";
        return {.verdict = remote_.explained({Action::fail, reason}, 0), .ticket_is_spent = true};
    }

    [[nodiscard]] net::Request request_about(const std::string& ticket, std::string_view step) const {
        const std::size_t space = ticket.find(' ');
        return {.url = remote_.endpoint().url_of(fmt::format("{}/{}{}", upload_path, ticket.substr(0, space), step)),
                .headers = {"Content-Type: application/json", deepl::authorization(remote_.settings())},
                .body = json{{"document_key", ticket.substr(space + 1)}}.dump()};
    }

    Remote remote_;
};

}  // namespace

std::unique_ptr<DocumentService> make_deepl_document(const Settings& settings) {
    return std::make_unique<DeepLDocument>(settings);
}

}  // namespace pdftx::services
