// A segment as it is put to the caches and the service. Glossary terms that the service cannot be told travel as
// placeholders, so the cached answer holds whatever their translations become.
#pragma once

#include "cache/paragraph_cache.hpp"
#include "services/service.hpp"
#include "text/glossary.hpp"

namespace pdftx::translate {

class Question {
public:
    /// `glossaries` may be null.
    Question(const services::Service& service, const text::Glossaries* glossaries, const text::LanguagePair& languages,
             const text::Segment& source, cache::Privacy privacy);

    [[nodiscard]] const text::Segment& segment() const { return protection_.segment(); }
    [[nodiscard]] const cache::ParagraphKey& key() const { return key_; }

    /// Without a letter to translate, the segment is its own answer.
    [[nodiscard]] bool needs_asking() const;

    /// The source's translation, given an answer with all of the segment's placeholders.
    [[nodiscard]] text::Segment translation(const text::Segment& answer) const;

private:
    text::Protection protection_;
    cache::ParagraphKey key_;
};

/// What a service that takes terms is told along with these segments: each term once.
std::vector<text::Term> terms_to_tell(const services::Service& service, const text::Glossaries* glossaries,
                                      const text::Language& target, std::span<const text::Segment> segments);

}  // namespace pdftx::translate
