// What the caches hold for a document. It sends nothing and changes no cache.
#pragma once

#include "translate/questions.hpp"
#include "translate/result.hpp"

namespace pdftx::translate {

/// Thread-safe.
class Recall {
public:
    /// All must outlive it.
    Recall(const services::Service& service, cache::ParagraphCache& cache, const text::Glossaries* glossaries)
        : service_(service), stored_(cache, StoredAnswers::Use::read_only, false), glossaries_(glossaries) {}

    /// A segment that no cache holds is a failure. Throws FileError if the service lacks the pair of languages.
    Result find(std::span<const text::Segment> segments, const text::LanguagePair& languages, cache::Privacy privacy);

private:
    const services::Service& service_;
    StoredAnswers stored_;
    const text::Glossaries* glossaries_;
};

}  // namespace pdftx::translate
