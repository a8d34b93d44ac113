// What a run would be billed if the service accepted every request. It sends nothing and changes no cache.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <unordered_set>

#include "pdftx/results.hpp"
#include "translate/questions.hpp"

namespace pdftx::translate {

/// Thread-safe.
class Estimator {
public:
    /// All must outlive it.
    Estimator(const services::Service& service, cache::ParagraphCache& cache,
              const text::Glossaries* glossaries = nullptr, bool redo = false)
        : service_(service), stored_(cache, StoredAnswers::Use::read_only, redo), glossaries_(glossaries) {}

    /// Adds a document to the total, and says how many characters it adds.
    /// Throws FileError if the service lacks the pair of languages.
    std::uint64_t add(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                      cache::Privacy privacy = cache::Privacy::shared);

    /// Hits include the paragraphs that an earlier document would pay for.
    [[nodiscard]] Counts total() const;

private:
    const services::Service& service_;
    StoredAnswers stored_;
    const text::Glossaries* glossaries_;
    mutable std::mutex mutex_;
    std::unordered_set<std::string> counted_;
    Counts total_;
};

}  // namespace pdftx::translate
