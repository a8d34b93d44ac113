#include "batch/dry_run.hpp"

namespace pdftx::batch {

DryRun::DryRun(const services::Service* service, cache::ParagraphCache& cache, const text::Glossaries& glossaries,
               bool redo)
    : paragraphs_(service != nullptr ? std::make_unique<translate::Estimator>(*service, cache, &glossaries, redo)
                                     : nullptr) {}

std::uint64_t DryRun::add_paragraphs(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                                     cache::Privacy privacy) {
    return paragraphs_->add(segments, languages, privacy);
}

void DryRun::add_whole_document(std::size_t billed_characters) {
    const std::scoped_lock lock(mutex_);
    characters_in_documents_ += billed_characters;
}

void DryRun::add_result(const std::string& key, int pages) {
    const std::scoped_lock lock(mutex_);
    pages_by_key_[key] = pages;
}

std::optional<int> DryRun::pages_of_result(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = pages_by_key_.find(key);
    return found == pages_by_key_.end() ? std::nullopt : std::optional(found->second);
}

Counts DryRun::counts() const {
    Counts counts = paragraphs_ ? paragraphs_->total() : Counts();
    const std::scoped_lock lock(mutex_);
    counts.characters += characters_in_documents_;
    return counts;
}

}  // namespace pdftx::batch
