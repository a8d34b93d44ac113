// The paragraph cache in terms of outcomes. Whatever comes out of it passes the same checks as a reply.
#pragma once

#include <mutex>
#include <unordered_set>

#include "translate/outcome.hpp"
#include "translate/question.hpp"

namespace pdftx::translate {

/// A paragraph as it is put to the caches and the service.
struct Ticket {
    const cache::ParagraphKey key;
    const text::Segment source;
    const text::LanguagePair languages;
    std::optional<Outcome> outcome;  ///< InFlight's until settled.
    std::string previous;            ///< The paragraph before it, for a service that gets one at a time.
};

/// Thread-safe. Members throw RunError.
class StoredAnswers {
public:
    enum class Use { normal, read_only };

    /// With `redo`, only what has been stored through this very object is found.
    StoredAnswers(cache::ParagraphCache& cache, Use use, bool redo) : cache_(cache), use_(use), redo_(redo) {}

    /// One entry a ticket.
    std::vector<std::optional<Outcome>> find(std::span<const Ticket* const> tickets);

    /// Stores all but failures. That no reply was usable is stored too, on this machine alone.
    void store(std::span<const std::pair<const Ticket*, const Outcome*>> answers);

    /// Removes the paragraphs that this object has stored as having no usable reply, and returns their keys.
    std::vector<std::string> forget_rejections();

    [[nodiscard]] cache::ParagraphCache& cache() const { return cache_; }

private:
    cache::ParagraphCache& cache_;
    Use use_;
    bool redo_;
    std::mutex mutex_;
    std::unordered_set<std::string> redone_;
    std::vector<std::string> rejections_;
};

}  // namespace pdftx::translate
