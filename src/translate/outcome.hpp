#pragma once

#include <optional>
#include <string>

#include "text/segment.hpp"
#include "words/flaw.hpp"

namespace pdftx::translate {

/// What became of a paragraph. With neither a translation nor a flaw, the service failed and `reason` says how.
struct Outcome {
    std::optional<text::Segment> translation;
    std::optional<words::Flaw> flaw;  ///< The doubt about the translation, or why no reply could be used.
    std::string reason;
    bool is_refusal = false;  ///< The text itself is the trouble, so asking again would not help.

    [[nodiscard]] bool is_failure() const { return !translation && !flaw; }

    /// Takes in one more flaw, keeping the worse. A certain one costs the translation.
    void add(const std::optional<words::Flaw>& other) {
        if (other && (other->is_certain || !flaw || flaw->kind == words::Flaw::Kind::styles_lost)) {
            flaw = other;
        }
        if (flaw && flaw->is_certain) {
            translation.reset();
        }
    }
};

}  // namespace pdftx::translate
