// What a job reports. Later releases add members, at the end.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "pdftx/finding.hpp"

namespace pdftx {

enum class Status {
    translated,
    cached,
    skipped,
    failed,
    unfinished,  ///< The run stopped first.
};

/// What a run has asked of its service and its caches. Paragraphs are counted once a file.
struct Counts {
    std::uint64_t requests = 0;    ///< Attempts that reached the service, retries included.
    std::uint64_t characters = 0;  ///< Sent in requests that may have been billed.
    std::uint64_t retries = 0;
    std::uint64_t cache_hits = 0;        ///< Paragraphs that a cache held, or that another file was already asking for.
    std::uint64_t cache_misses = 0;      ///< Paragraphs queued for the service.
    std::uint64_t characters_saved = 0;  ///< By the hits.
    std::uint64_t input_tokens = 0;      ///< As a language model's server reports them, discarded replies included.
    std::uint64_t output_tokens = 0;

    bool operator==(const Counts&) const = default;
};

/// A source has one for each target language and layout.
struct FileResult {
    std::filesystem::path source;
    std::filesystem::path output;  ///< Empty unless this run wrote or confirmed a result.
    std::string language;
    std::string layout;
    Status status = Status::unfinished;
    std::string reason;  ///< Why it was skipped, failed or left unfinished.
    int pages = 0;
    std::vector<Finding> findings;
    bool is_outdated = false;       ///< Cached as an older version made it. The setting `refresh` remakes it.
    bool has_new_settings = false;  ///< Translated again because a setting changed, not its source.
    bool replaces_result = false;   ///< An earlier result lay in its place.
    Counts spent;                   ///< Its requests, characters and tokens. A shared paragraph counts for one file.
    std::optional<double> cost;     ///< With the setting `price`.
    bool is_copy = false;           ///< Skipped, and `output` is the source as it is. With the setting `copy-skipped`.
};

/// Why a run ended. After any but the first, the same job resumes.
enum class Ending {
    complete,  ///< Every file was tried. Some may have failed.
    cancelled,
    quota,  ///< The service's, or a limit in the settings.
    error,
};

struct Summary {
    std::size_t planned = 0;
    std::size_t translated = 0;
    std::size_t cached = 0;
    std::size_t skipped = 0;
    std::size_t failed = 0;
    std::size_t unfinished = 0;
    std::size_t pages = 0;     ///< In the results.
    std::size_t to_check = 0;  ///< Pages with a finding of the level `check`.
    Counts counts;
    std::chrono::duration<double> elapsed{};
    Ending ending = Ending::complete;
    std::string reason;            ///< For `quota` and `error`.
    std::size_t outdated = 0;      ///< Of `cached`.
    std::size_t new_settings = 0;  ///< Of `translated`.
    std::size_t memory_used = 0;   ///< Entries that occur in some source.
    std::size_t memory_unused = 0;
    std::uint64_t characters_of_cached_files = 0;

    // With the setting `price`.
    std::optional<double> cost;
    std::optional<double> cost_saved;
    std::map<std::string, double> cost_by_language;

    std::size_t copied = 0;  ///< Of `skipped`.
};

}  // namespace pdftx
