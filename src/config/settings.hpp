#pragma once

#include <filesystem>
#include <optional>

#include "batch/settings.hpp"
#include "batch/shard.hpp"
#include "cache/redis.hpp"
#include "net/retrier.hpp"
#include "rewrite/page_layout.hpp"
#include "rewrite/selection.hpp"
#include "services/registry.hpp"
#include "text/language.hpp"
#include "translate/price.hpp"

namespace pdftx::config {

/// Every option's value, parsed and checked. The table in options.cpp fills it in, defaults included.
struct Settings : batch::Settings {
    std::vector<text::Language> to;
    services::Settings service;
    std::filesystem::path glossary;
    std::vector<std::filesystem::path> memories;
    bool ocr = false;
    rewrite::PageRanges pages;
    bool is_excerpt = false;
    std::vector<rewrite::Layout> layouts{rewrite::Layout::mono};

    std::filesystem::path output_dir;
    std::filesystem::path password_file;
    std::filesystem::path files_from;
    std::vector<std::string> excluded;  ///< Patterns.
    std::filesystem::path failed_list;
    batch::Shard shard;

    bool dry_run = false;
    std::optional<std::uint64_t> max_characters;
    std::optional<translate::Price> price;
    std::optional<double> max_cost;
    std::optional<std::chrono::milliseconds> max_duration;

    std::optional<std::chrono::milliseconds> max_file_time;
    std::int64_t max_file_memory = 0;  ///< In bytes.
    bool retries_crashed = false;

    std::optional<double> requests_per_second;
    net::RetryPolicy retry;

    std::filesystem::path cache_dir;
    cache::RedisSettings redis;  ///< No URL, no Redis.

    bool json = false;
    bool quiet = false;
    bool verbose = false;
    std::filesystem::path log_file;
    std::filesystem::path metrics_file;
    std::filesystem::path report;
    std::filesystem::path output;  ///< Of `export` and `terms`.

    std::optional<std::chrono::milliseconds> older_than;
    bool clear_files = false;
    bool clear_paragraphs = false;

    std::filesystem::path boxes;
};

}  // namespace pdftx::config
