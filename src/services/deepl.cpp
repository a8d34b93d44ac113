// DeepL's text API, with XML tags, which follow their words.
#include "services/deepl_api.hpp"
#include "services/engine.hpp"
#include "services/languages.hpp"
#include "services/makers.hpp"
#include "text/edit.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

/// Within a body of 128 KiB even at four bytes a character.
constexpr Limits request_size{.segments = 50, .characters = 25'000, .segment_characters = 25'000};

class DeepL final : public Engine {
public:
    [[nodiscard]] bool has_variant(const text::Language& to) const override { return deepl::has_variant(to); }

    explicit DeepL(const Settings& chosen)
        : Engine(chosen, {.endpoint = deepl::host_for(chosen), .path = "/v2/translate", .timeout = 2min}, Spelling::xml,
                 request_size) {}

    [[nodiscard]] Identity identity() const override { return deepl::on_any_plan(Engine::identity()); }

private:
    [[nodiscard]] bool handles_tags(const text::LanguagePair& languages) const override {
        return deepl::handles_tags(languages);
    }

    [[nodiscard]] Outgoing request_for(const std::vector<std::string>& texts,
                                       const text::LanguagePair& languages) const override {
        json body = {{"text", texts},
                     {"source_lang", deepl::source_code(languages.from)},
                     {"target_lang", deepl::target_code(languages.to)},
                     {"split_sentences", "nonewlines"}};
        if (handles_tags(languages)) {
            body.update({{"tag_handling", "xml"},
                         {"tag_handling_version", "v2"},
                         {"non_splitting_tags", json::array({"b", "x"})}});
        }
        return {.headers = {"Content-Type: application/json", deepl::authorization(settings())}, .body = body.dump()};
    }

    [[nodiscard]] std::vector<std::string> texts_in(const json& reply) const override {
        std::vector<std::string> texts;
        for (const json& translation : reply.at("translations")) {
            texts.push_back(translation.at("text"));
        }
        return texts;
    }

    std::string explain(const Batch& batch, const net::Response& response, net::Verdict& verdict) override {
        std::string message = deepl::explain(response, verdict);
        if (response.status == 400 && contains(message, "source_lang")) {
            verdict.action = after_refused_source(batch.languages);
        } else if (response.status == 400 && contains(message, "Tag handling parsing failed") &&
                   batch.segments.size() == 1) {
            const text::Segment& culprit = batch.segments.front();
            if (text::has_styles(culprit) || !text::placeholders_of(culprit).empty()) {
                verdict.action = net::Action::accept;
            }
        }
        return message;
    }
};

}  // namespace

std::unique_ptr<Service> make_deepl(const Settings& settings) {
    return std::make_unique<DeepL>(settings);
}

}  // namespace pdftx::services
