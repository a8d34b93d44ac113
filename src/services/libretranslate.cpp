// LibreTranslate, in its "text" format: "html" translates each text node alone, which breaks sentences at every tag.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <mutex>
#include <set>

#include "services/engine.hpp"
#include "services/languages.hpp"
#include "services/makers.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using nlohmann::json;

/// About two pages of a paper are well within the timeout on a server without a GPU. A faster one gets up to eight.
constexpr Limits first_limits{
    .segments = 128, .characters = 8000, .segment_characters = 5000, .grown_characters = 32'000};

/// The codes that every release takes.
constexpr auto short_codes =
    std::to_array<LanguageCode>({{"zh-Hant", "zt"}, {"pt-BR", "pb"}, {"no", "nb"}, {"fil", "tl"}});

class LibreTranslate final : public Engine {
public:
    [[nodiscard]] bool has_variant(const text::Language& to) const override {
        return has_own_code(short_codes, to) || listed_code(to) == to.tag();
    }

    explicit LibreTranslate(const Settings& chosen)
        : Engine(chosen, {.endpoint = "http://localhost:5000", .path = "/translate", .timeout = 5min},
                 Spelling::markers, first_limits) {}

    [[nodiscard]] Limits limits() const override {
        const std::scoped_lock lock(limits_mutex_);
        return limits_;
    }

    std::optional<std::string> ask_for_objection(const std::optional<text::Language>& from, const text::Language& to,
                                                 const std::stop_token& stop) override {
        fetch_codes(stop);
        const std::string source = from ? listed_code(*from) : "";
        const std::string target = listed_code(to);
        const std::scoped_lock lock(codes_mutex_);
        if (!codes_ || codes_->empty()) {
            return std::nullopt;
        }
        const std::string server = "libretranslate at " + identity().endpoint;
        if (from && !codes_->contains(source)) {
            return cannot_translate(server, *from, /*is_source=*/true);
        }
        const bool lists_targets = from && !codes_->at(source).empty();
        if (lists_targets ? !codes_->at(source).contains(target) : !codes_->contains(target)) {
            return cannot_translate(server, to, /*is_source=*/false);
        }
        return std::nullopt;
    }

private:
    Outgoing build(const Batch& batch, const std::stop_token& stop) override {
        for (const text::Language& language : {batch.languages.from, batch.languages.to}) {
            if (language.tag() != language.base() || language.tag() == "zh") {
                fetch_codes(stop);
            }
        }
        return Engine::build(batch, stop);
    }

    [[nodiscard]] Outgoing request_for(const std::vector<std::string>& texts,
                                       const text::LanguagePair& languages) const override {
        json body = {{"q", texts},
                     {"source", listed_code(languages.from)},
                     {"target", listed_code(languages.to)},
                     {"format", "text"}};
        if (!settings().api_key.empty()) {
            body["api_key"] = settings().api_key;
        }
        return {.headers = {"Content-Type: application/json", "Accept-Language: en"},
                .body = body.dump(-1, ' ', false, json::error_handler_t::replace)};
    }

    [[nodiscard]] std::vector<std::string> texts_in(const json& reply) const override {
        const json& translated = reply.at("translatedText");
        return translated.is_string() ? std::vector{translated.get<std::string>()}
                                      : translated.get<std::vector<std::string>>();
    }

    std::string explain(const Batch& batch, const net::Response& response, net::Verdict& verdict) override {
        // Without this field the error is a proxy's, and the usual verdict stands.
        std::string error = json::parse(response.body).at("error");
        if (response.status == 500) {
            verdict.fail_after = 1;
        } else if (response.status == 429) {
            obey_slowdown(error, batch, verdict);
        } else if (response.status == 400 && contains(error, "exceeds text limit")) {
            learn_text_limit(error, batch);
            verdict.action = Action::split;
        } else if (response.status == 400 && contains(error, "API key")) {
            verdict.action = Action::stop;
            return error + key_advice(settings());
        } else if (response.status == 400 && contains(error, "is not supported")) {
            const bool is_source = error.starts_with(listed_code(batch.languages.from) + ' ');
            verdict.action = is_source && batch.languages.detected ? Action::fail_whole : Action::stop;
        } else if (response.status == 400 && contains(error, "not available as a target language")) {
            verdict.action = after_refused_source(batch.languages);
        }
        return error;
    }

    /// "Slowdown: 20 per 1 minute". Each segment counts as a request, so a larger batch would never pass.
    void obey_slowdown(const std::string& error, const Batch& batch, net::Verdict& verdict) {
        std::size_t allowed = 0;
        int units = 0;
        if (std::sscanf(error.c_str(), "Slowdown: %9zu per %4d", &allowed, &units) != 2 || allowed == 0) {
            return;
        }
        if (contains(error, "day")) {
            verdict.action = Action::stop_quota;
        } else if (batch.segments.size() > allowed) {
            lower(&Limits::segments, allowed);
            verdict.action = Action::split;
        } else if (!verdict.wait) {
            verdict.wait = units * (contains(error, "hour") ? 3600s : contains(error, "minute") ? 60s : 1s);
        }
    }

    /// "Invalid request: request (N) exceeds text limit (M)" is said of the count of segments and of the length of one.
    void learn_text_limit(const std::string& error, const Batch& batch) {
        std::size_t sent = 0;
        std::size_t limit = 0;
        if (std::sscanf(error.c_str(), "%*[^(](%9zu) exceeds text limit (%9zu)", &sent, &limit) == 2 && limit > 0) {
            lower(sent == batch.segments.size() ? &Limits::segments : &Limits::segment_characters, limit);
        }
    }

    void lower(std::size_t Limits::* limit, std::size_t value) {
        const std::scoped_lock lock(limits_mutex_);
        limits_.*limit = std::min(limits_.*limit, value);
    }

    /// Newer servers list full tags where older ones have codes of their own.
    std::string listed_code(const text::Language& language) const {
        const std::string full = language.tag() == "zh" ? "zh-Hans" : language.tag();
        const std::scoped_lock lock(codes_mutex_);
        return codes_ && codes_->contains(full) ? full : code_for(short_codes, language);
    }

    /// A server that will not list its languages is not asked again.
    void fetch_codes(const std::stop_token& stop) {
        const std::scoped_lock lock(codes_mutex_);
        if (codes_) {
            return;
        }
        const net::Response response = get("/languages", stop);
        if (response.fault == net::Fault::unreachable) {
            return;
        }
        codes_.emplace();
        const json languages = json::parse(response.body, nullptr, /*allow_exceptions=*/false);
        for (const json& language : languages) {
            if (language.contains("code") && language["code"].is_string()) {
                std::set<std::string>& targets = (*codes_)[language["code"].get<std::string>()];
                for (const json& target : language.value("targets", json::array())) {
                    if (target.is_string()) {
                        targets.insert(target.get<std::string>());
                        codes_->try_emplace(target.get<std::string>());
                    }
                }
            }
        }
    }

    mutable std::mutex limits_mutex_;
    Limits limits_ = first_limits;
    mutable std::mutex codes_mutex_;
    std::optional<std::map<std::string, std::set<std::string>>> codes_;  ///< Each with its targets, if listed.
};

}  // namespace

std::unique_ptr<Service> make_libretranslate(const Settings& settings) {
    return std::make_unique<LibreTranslate>(settings);
}

}  // namespace pdftx::services
