// A segment as the first release put it to the caches, with its numbers hidden. What was paid for then is still used,
// so these rules never change.
#pragma once

#include "translate/question.hpp"

namespace pdftx::translate {

class OldQuestion {
public:
    OldQuestion(const Asking& asking, const text::Segment& source);

    [[nodiscard]] const text::Segment& segment() const { return terms_.segment(); }
    [[nodiscard]] const cache::ParagraphKey& key() const { return key_; }

    /// The source's translation, given an answer with all of the segment's placeholders.
    [[nodiscard]] text::Segment translation(const text::Segment& answer) const;

private:
    words::Hiding numbers_;
    words::Hiding styles_;  ///< Hides nothing, but numbers the styles that are left.
    text::Protection terms_;
    cache::ParagraphKey key_;
};

/// The first release showed names, units and formulas to the service, so an old answer may have changed one. A
/// long paragraph is not paid for again for the sake of a label or a product's name.
bool keeps_what_it_must(const text::Segment& source, const Question& question, const text::Segment& translation);

}  // namespace pdftx::translate
