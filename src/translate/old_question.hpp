// A segment as the first release put it to the caches, with its numbers hidden. What was paid for then is still used.
#pragma once

#include "translate/question.hpp"

namespace pdftx::translate {

class OldQuestion {
public:
    OldQuestion(const services::Service& service, const text::Glossaries* glossaries,
                const text::LanguagePair& languages, const text::Segment& source, cache::Privacy privacy);

    [[nodiscard]] const text::Segment& segment() const;
    [[nodiscard]] const cache::ParagraphKey& key() const;

    /// The source's translation, given an answer with all of the segment's placeholders. Nothing if the answer has
    /// changed something that must stay, such as a name.
    [[nodiscard]] std::optional<text::Segment> translation(const text::Segment& answer) const;
};

}  // namespace pdftx::translate
