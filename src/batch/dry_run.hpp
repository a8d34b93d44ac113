// The bill of a dry run. It remembers the results that a real run would have stored, so that copies count once.
#pragma once

#include <map>

#include "translate/estimator.hpp"
#include "translate/translator.hpp"

namespace pdftx::batch {

/// Thread-safe.
class DryRun {
public:
    /// `service` is null for a whole-document service. All must outlive it.
    DryRun(const services::Service* service, cache::ParagraphCache& cache, const text::Glossaries& glossaries,
           bool redo);

    /// Returns the characters that they add. Throws FileError if the service lacks the pair of languages.
    std::uint64_t add_paragraphs(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                                 cache::Privacy privacy);
    void add_whole_document(std::size_t billed_characters);

    void add_result(const std::string& key, int pages);
    [[nodiscard]] std::optional<int> pages_of_result(const std::string& key) const;

    /// `requests` is 0, since none is made.
    [[nodiscard]] Counts counts() const;

private:
    std::unique_ptr<translate::Estimator> paragraphs_;
    mutable std::mutex mutex_;
    std::uint64_t characters_in_documents_ = 0;
    std::map<std::string, int> pages_by_key_;
};

}  // namespace pdftx::batch
