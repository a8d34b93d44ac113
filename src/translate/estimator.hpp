// What a run would be billed if the service accepted every request. It sends nothing and changes no cache.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <unordered_set>

#include "cache/paragraph_cache.hpp"
#include "services/service.hpp"
#include "text/glossary.hpp"

namespace pdftx::translate {

struct Estimate {
    std::uint64_t characters = 0;
    std::uint64_t requests = 0;
    std::uint64_t cache_hits = 0;  ///< Paragraphs that a cache holds, or that an earlier document would pay for.
    std::uint64_t cache_misses = 0;
    std::uint64_t characters_saved = 0;
};

/// Thread-safe.
class Estimator {
public:
    /// All must outlive it.
    Estimator(const services::Service& service, cache::ParagraphCache& cache,
              const text::Glossaries* glossaries = nullptr)
        : service_(service), cache_(cache), glossaries_(glossaries) {}

    /// Adds a document to the total. Throws FileError if the service lacks the pair of languages.
    void add(std::span<const text::Segment> segments, const text::LanguagePair& languages,
             cache::Privacy privacy = cache::Privacy::shared);

    [[nodiscard]] Estimate total() const;

private:
    const services::Service& service_;
    cache::ParagraphCache& cache_;
    const text::Glossaries* glossaries_;
    mutable std::mutex mutex_;
    std::unordered_set<std::string> counted_;
    Estimate total_;
};

}  // namespace pdftx::translate
