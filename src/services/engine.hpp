// A hosted translation engine: a list of texts goes in, and as many come back.
#pragma once

#include <mutex>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "services/http_service.hpp"

namespace pdftx::services {

class Engine : public HttpService {
public:
    [[nodiscard]] Limits limits() const override { return limits_; }
    [[nodiscard]] bool promises_markup() const final { return spelling_ != Spelling::markers; }
    [[nodiscard]] std::size_t price(const text::Segment& segment) const final;

protected:
    /// How styles and placeholders travel: see markers.hpp and tags.hpp.
    enum class Spelling { markers, xml, html };

    Engine(const Settings& settings, const Remote::Defaults& defaults, Spelling spelling, const Limits& limits);

    /// Where it does not, markers take the place of its tags.
    [[nodiscard]] virtual bool handles_tags(const text::LanguagePair& /*languages*/) const { return true; }

    /// It need not count the characters.
    [[nodiscard]] virtual Outgoing request_for(const std::vector<std::string>& texts,
                                               const text::LanguagePair& languages) const = 0;

    /// It may throw nlohmann::json::exception, which means a retry.
    [[nodiscard]] virtual std::vector<std::string> texts_in(const nlohmann::json& reply) const = 0;

    /// Counts a setback of this batch. True at the `times`th, and then the count starts again.
    bool keeps_happening(const Batch& batch, int times);

    Outgoing build(const Batch& batch, const std::stop_token& stop) override;

private:
    Reply read(const Batch& batch, const net::Response& response) final;
    [[nodiscard]] Spelling spelling_for(const Batch& batch) const {
        return handles_tags(batch.languages) ? spelling_ : Spelling::markers;
    }
    static std::string spell(const text::Segment& segment, Spelling spelling);

    Spelling spelling_;
    Limits limits_;
    std::mutex mutex_;
    std::unordered_map<std::size_t, int> setbacks_;  ///< By a hash of the batch.
};

}  // namespace pdftx::services
