// A segment as it is put to the caches and the service. What is not language travels as placeholders, and so do
// glossary terms that the service cannot be told, so the cached answer holds whatever their translations become.
#pragma once

#include "cache/paragraph_cache.hpp"
#include "services/service.hpp"
#include "text/glossary.hpp"
#include "words/hiding.hpp"

namespace pdftx::translate {

/// All that decides a question besides its text.
struct Asking {
    const services::Service& service;
    const text::Glossaries* glossaries;  ///< May be null.
    const text::LanguagePair& languages;
    cache::Privacy privacy;

    [[nodiscard]] std::vector<text::Glossary::Match> terms_in(const text::Segment& segment) const;
    [[nodiscard]] cache::ParagraphKey key_of(const text::Segment& segment) const;

    /// Version 1's, without the endpoint's query.
    [[nodiscard]] cache::ParagraphKey old_key_of(const text::Segment& segment) const;
};

class Question {
public:
    Question(const Asking& asking, const text::Segment& source);

    [[nodiscard]] const text::Segment& segment() const { return hiding_.segment(); }
    [[nodiscard]] const cache::ParagraphKey& key() const { return key_; }

    /// Without a letter to translate, the segment is its own answer.
    [[nodiscard]] bool needs_asking() const;

    /// The source's translation, given an answer with all of the segment's placeholders.
    [[nodiscard]] text::Segment translation(const text::Segment& answer) const;

    /// What placeholders 1, 2, … come back as.
    [[nodiscard]] const std::vector<text::Segment>& hidden() const { return hiding_.contents(); }

private:
    words::Hiding hiding_;
    cache::ParagraphKey key_;
};

/// What a service that takes terms is told along with these segments: each term once.
std::vector<text::Term> terms_to_tell(const services::Service& service, const text::Glossaries* glossaries,
                                      const text::Language& target, std::span<const text::Segment> segments);

/// Engines set a placeholder off with spaces, which Chinese and Japanese do not have around a word.
text::Segment without_spaces_in_unspaced_text(const text::Segment& segment);

}  // namespace pdftx::translate
