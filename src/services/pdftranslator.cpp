// The "PDFTranslator API". Its shape is only hearsay: it has not been tried against the hosted service.
#include "net/classify.hpp"
#include "services/json_fields.hpp"
#include "services/makers.hpp"
#include "services/remote.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using nlohmann::json;

constexpr std::string_view upload_path = "/v1/translate";

std::string first_text(const json& reply, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (std::string text = text_at(reply, key); !text.empty()) {
            return text;
        }
    }
    return {};
}

bool has_error_code(const json& reply) {
    return reply.contains("code") && !reply["code"].is_null() && reply["code"] != 0 && reply["code"] != "0";
}

class PdfTranslator final : public DocumentService {
public:
    explicit PdfTranslator(const Settings& settings)
        : remote_(settings, {.endpoint = "https://api.pdftranslator.org", .path = upload_path, .timeout = 10min}) {}

    [[nodiscard]] Identity identity() const override { return remote_.identity(); }

    Receipt submit(const Order& order, const std::stop_token& stop) override {
        const net::Response response =
            remote_.send({.url = remote_.endpoint().url_of(upload_path),
                          .headers = authorization(),
                          .form = {{"src_lang", order.from ? order.from->tag() : "auto"}, {"tgt_lang", order.to.tag()}},
                          .upload = order.file},
                         stop);
        Receipt receipt{.verdict = net::classify(response)};
        receipt.may_be_billed = response.fully_uploaded && may_be_billed(response, receipt.verdict);
        const json reply = json::parse(response.body, nullptr, /*allow_exceptions=*/false);
        if (receipt.verdict.action == Action::accept) {
            receipt.ticket = first_text(reply, {"url", "translated_url"});
            if (has_error_code(reply) || !net::is_web_url(receipt.ticket)) {
                receipt.verdict.action = Action::fail_whole;
                receipt.verdict.reason = has_error_code(reply) ? "error code " + reply["code"].dump()
                                                               : "the reply holds no http or https link to a result";
            }
        }
        if (const std::string words = first_text(reply, {"message", "msg", "error", "detail"}); !words.empty()) {
            receipt.verdict.reason += ", " + words;
        }
        receipt.verdict = remote_.explained(receipt.verdict, response.status);
        return receipt;
    }

    Collection collect(const std::string& url, const std::filesystem::path& destination,
                       const std::stop_token& stop) override {
        const bool is_ours = net::same_origin(url, remote_.endpoint().name());
        const net::Response response = remote_.send({.url = url,
                                                     .headers = is_ours ? authorization() : std::vector<std::string>{},
                                                     .save_to = destination,
                                                     .follow_redirects = true},
                                                    stop);
        net::Verdict verdict = net::classify(response);
        if (verdict.action == Action::retry) {
            verdict.fail_after = download_retries;
        } else if (verdict.action != Action::accept && verdict.action != Action::throttle) {
            verdict.action = Action::fail;  // One dead link says nothing about the key or the other files.
        }
        verdict.reason = "the download failed: " + verdict.reason;
        return {.verdict = remote_.explained(verdict, 0), .may_have_expired = verdict.action == Action::fail};
    }

private:
    /// The link may lead to another host, whose trouble is no outage of the service.
    static constexpr int download_retries = 4;

    [[nodiscard]] std::vector<std::string> authorization() const {
        const std::string& key = remote_.settings().api_key;
        return key.empty() ? std::vector<std::string>{} : std::vector{"Authorization: Bearer " + key};
    }

    Remote remote_;
};

}  // namespace

std::unique_ptr<DocumentService> make_pdftranslator(const Settings& settings) {
    return std::make_unique<PdfTranslator>(settings);
}

}  // namespace pdftx::services
