#pragma once

#include <filesystem>
#include <optional>

#include "batch/shard.hpp"
#include "cache/redis.hpp"
#include "net/retrier.hpp"
#include "rewrite/page_layout.hpp"
#include "rewrite/selection.hpp"
#include "services/registry.hpp"
#include "text/language.hpp"

namespace pdftx::cli {

/// Every option's value, parsed and checked. The table in options.cpp fills it in, defaults included.
struct Settings {
    std::vector<text::Language> to;
    std::optional<text::Language> from;  ///< Nothing for `auto`.
    services::Settings service;
    std::filesystem::path glossary;
    bool ocr = false;
    rewrite::PageRanges pages;
    rewrite::SkippedRoles skipped;
    std::string font;
    std::vector<rewrite::Layout> layouts{rewrite::Layout::mono};

    std::filesystem::path output_dir;
    std::filesystem::path password_file;
    std::filesystem::path files_from;
    std::filesystem::path failed_list;
    bool force = false;
    batch::Shard shard;

    bool dry_run = false;
    std::optional<std::uint64_t> max_characters;
    std::optional<std::chrono::milliseconds> max_duration;
    std::chrono::milliseconds min_age{};

    std::optional<std::chrono::milliseconds> max_file_time;
    std::int64_t max_file_memory = 0;  ///< In bytes.
    bool retries_crashed = false;

    int max_concurrent = 0;
    int jobs = 0;
    std::optional<double> requests_per_second;
    net::RetryPolicy retry;

    std::filesystem::path cache_dir;
    cache::RedisSettings redis;  ///< No URL, no Redis.
    bool shares_locked_text = false;

    bool json = false;
    bool quiet = false;
    bool verbose = false;
    std::filesystem::path log_file;
    std::filesystem::path metrics_file;

    std::optional<std::chrono::milliseconds> older_than;
    bool clear_files = false;
    bool clear_paragraphs = false;

    std::filesystem::path boxes;
};

}  // namespace pdftx::cli
