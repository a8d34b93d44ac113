#pragma once

#include <algorithm>

#include <gmock/gmock.h>

#include "support/instant_clock.hpp"
#include "support/segments.hpp"
#include "support/temp_folder.hpp"
#include "translate/translator.hpp"

namespace pdftx::translate {

using Texts = std::vector<std::string>;

inline std::vector<text::Segment> segments_of(const Texts& texts) {
    std::vector<text::Segment> segments(texts.size());
    std::ranges::transform(texts, segments.begin(), test::segment);
    return segments;
}

/// Translates into capitals, unless a test steps in.
class ScriptedService final : public services::Service {
public:
    services::Limits stated{.segments = 100, .characters = 10'000, .segment_characters = 10'000};
    bool has_context = false;
    std::vector<text::Term> told;  ///< With the last request, if it has context.
    std::function<void(const Texts& sent, services::Reply& reply)> meddle = [](const auto&, auto&) {};
    std::function<void()> when_asked_for_limits = [] {};

    [[nodiscard]] services::Identity identity() const override { return {"scripted"}; }
    [[nodiscard]] services::Limits limits() const override {
        when_asked_for_limits();
        return stated;
    }
    [[nodiscard]] bool reads_context() const override { return has_context; }

    [[nodiscard]] bool takes_terms() const override { return has_context; }

    services::Reply send(const services::Batch& batch, const std::stop_token& /*stop*/) override {
        services::Reply reply;
        Texts sent;
        for (text::Segment segment : batch.segments) {
            sent.push_back(text::to_markup(segment));
            reply.characters += sent.back().size();
            for (text::Piece& piece : segment.pieces) {
                std::ranges::transform(piece.text, piece.text.begin(), [](unsigned char c) { return std::toupper(c); });
            }
            reply.translations.emplace_back(segment);
        }
        {
            const std::scoped_lock lock(mutex_);
            requests_.push_back(sent);
            told = batch.terms;
        }
        meddle(sent, reply);
        return reply;
    }

    std::vector<Texts> requests() {
        const std::scoped_lock lock(mutex_);
        return requests_;
    }

private:
    std::mutex mutex_;
    std::vector<Texts> requests_;
};

struct TranslatorTest : testing::Test {
    static constexpr int permits = 4;

    Result result_of(const Texts& texts, std::string_view to = "es") {
        return translator.translate(segments_of(texts), test::languages("en", to));
    }

    Texts translate(const Texts& texts) {
        const Result result = result_of(texts);
        Texts translations(result.translations.size());
        std::ranges::transform(result.translations, translations.begin(), test::markup);
        return translations;
    }

    test::TempFolder folder;
    cache::Database database{folder.path()};
    cache::ParagraphCache cache{database};
    test::InstantClock clock;
    net::PermitGate gate{{.ceiling = permits}, clock};
    net::Retrier retrier{gate};
    ScriptedService service;
    std::stop_source stop;
    Translator translator{service, cache, retrier, stop.get_token()};
};

}  // namespace pdftx::translate
