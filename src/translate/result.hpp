// What became of a document's segments.
#pragma once

#include <vector>

#include "cache/file_store.hpp"
#include "translate/outcome.hpp"

namespace pdftx::translate {

struct Failure {
    std::size_t segment = 0;
    std::string reason;
};

struct FlawedSegment {
    std::size_t segment = 0;
    words::Flaw flaw;
};

struct Result {
    std::vector<std::optional<text::Segment>> translations;  ///< One a segment.
    std::vector<Failure> failures;                           ///< Where the service failed or refused, in order.
    std::vector<FlawedSegment> flaws;  ///< Doubtful translations, and segments without a usable one.
    cache::ResultInputs inputs;        ///< For FileStore::store.

    /// Of the next segment.
    void add(Outcome outcome) {
        if (outcome.flaw) {
            flaws.push_back({translations.size(), *outcome.flaw});
        } else if (outcome.is_failure()) {
            failures.push_back({translations.size(), std::move(outcome.reason)});
        }
        translations.push_back(std::move(outcome.translation));
    }

    [[nodiscard]] std::vector<Outcome> outcomes() const {
        std::vector<Outcome> all(translations.size());
        for (std::size_t segment = 0; segment < all.size(); ++segment) {
            all[segment].translation = translations[segment];
        }
        for (const auto& [segment, flaw] : flaws) {
            all[segment].flaw = flaw;
        }
        for (const auto& [segment, reason] : failures) {
            all[segment].reason = reason;
        }
        return all;
    }
};

}  // namespace pdftx::translate
