// Segments to translations, paying for each distinct text once. Callers only queue and wait: requests are made by
// one sender a permit, so one big file can use every permit, and so can many tiny files.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "cache/file_store.hpp"
#include "cache/leases.hpp"
#include "cache/paragraph_cache.hpp"
#include "net/retrier.hpp"
#include "services/service.hpp"
#include "text/glossary.hpp"
#include "text/segment.hpp"
#include "translate/budget.hpp"

namespace pdftx::translate {

struct Failure {
    std::size_t segment = 0;
    std::string reason;
};

struct Result {
    std::vector<std::optional<text::Segment>> translations;  ///< One a segment.
    std::vector<Failure> failures;                           ///< One for each missing translation, in order.
    std::size_t cache_hits = 0;                              ///< Distinct paragraphs.
    cache::ResultInputs inputs;                              ///< For FileStore::store.
};

/// For the whole run so far. Paragraphs are counted once a file.
struct Counts {
    std::uint64_t requests = 0;    ///< Attempts that reached the service, retries included.
    std::uint64_t characters = 0;  ///< Sent in requests that may have been billed.
    std::uint64_t retries = 0;
    std::uint64_t cache_hits = 0;        ///< Paragraphs that a cache held, or that another file was already asking for.
    std::uint64_t cache_misses = 0;      ///< Paragraphs queued for the service.
    std::uint64_t characters_saved = 0;  ///< By the hits.
    std::uint64_t input_tokens = 0;      ///< As a language model's server reports them, discarded replies included.
    std::uint64_t output_tokens = 0;
};

/// What is pointed to must outlive the translator.
struct Options {
    Budget* budget = nullptr;         ///< Running out of it is a QuotaError.
    cache::Leases* leases = nullptr;  ///< Keeps other processes from sending the same paragraphs.
    const text::Glossaries* glossaries = nullptr;
    std::stop_token wind_down;  ///< Ends in Stopped too, but only once the requests in flight are answered and stored.
};

/// Thread-safe.
class Translator {
public:
    /// The service, cache and retrier must outlive it. `stop` ends all waiting and the requests in flight.
    Translator(services::Service& service, cache::ParagraphCache& cache, net::Retrier& retrier,
               const std::stop_token& stop = {}, const Options& options = {});
    ~Translator();

    /// Blocks, using next to no CPU, until every segment is translated or has failed.
    /// Throws FileError if the service lacks the pair of languages, and Stopped. Throws RunError or QuotaError when the
    /// service or the cache cannot go on; every later call that needs the service then does the same at once.
    Result translate(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                     const std::string& title = {}, cache::Privacy privacy = cache::Privacy::shared);

    [[nodiscard]] Counts counts() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pdftx::translate
