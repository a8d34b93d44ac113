#include <array>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json_line.hpp"
#include "cache/upkeep.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/exit_code.hpp"

namespace pdftx::cli {
namespace {

struct Report {
    std::string text;
    Json json;
};

std::string format_size(std::int64_t bytes) {
    constexpr double thousand = 1000;
    constexpr std::array units = {"kB", "MB", "GB", "TB"};
    double amount = static_cast<double>(bytes) / thousand;
    std::size_t unit = 0;
    for (; amount >= thousand && unit + 1 < units.size(); ++unit) {
        amount /= thousand;
    }
    return fmt::format("{:.1f} {}", amount, units.at(unit));
}

Report describe(const cache::Usage& usage) {
    return {fmt::format("{} in {}; {} hits, {} misses ({:.0f}% hit rate)", usage.entries, format_size(usage.bytes),
                        usage.hits, usage.misses, 100 * usage.hit_rate()),
            {{"entries", usage.entries},
             {"bytes", usage.bytes},
             {"hits", usage.hits},
             {"misses", usage.misses},
             {"hit_rate", usage.hit_rate()},
             {"requests_saved", usage.requests_saved},
             {"characters_saved", usage.characters_saved}}};
}

Report describe(const cache::Removed& removed) {
    return {fmt::format("Removed {} files and {} paragraphs ({}){}\n", removed.files, removed.paragraphs,
                        format_size(removed.bytes),
                        removed.redis_keys > 0 ? fmt::format(", and {} keys from Redis", removed.redis_keys) : ""),
            {{"type", "removed"},
             {"files", removed.files},
             {"paragraphs", removed.paragraphs},
             {"bytes", removed.bytes},
             {"redis_keys", removed.redis_keys}}};
}

Report from_the_cache(const Settings& settings, const std::function<Report(cache::Database&)>& work) {
    Report report;
    cache::even_on_a_full_disk(settings.cache_dir, [&](cache::Database& database) { report = work(database); });
    return report;
}

Report stats(cache::Database& database) {
    const cache::Stats stats = cache::stats(database);
    const Report files = describe(stats.files);
    const Report paragraphs = describe(stats.paragraphs);
    const std::int64_t requests = stats.files.requests_saved + stats.paragraphs.requests_saved;
    const std::int64_t characters = stats.files.characters_saved + stats.paragraphs.characters_saved;
    return {fmt::format("Database:   {} ({})\nFiles:      {}\nParagraphs: {}\nSaved:      {} requests, {} characters\n",
                        printable(database.path().native()), format_size(stats.database_bytes), files.text,
                        paragraphs.text, requests, characters),
            {{"type", "cache"},
             {"database", database.path().native()},
             {"database_bytes", stats.database_bytes},
             {"files", files.json},
             {"paragraphs", paragraphs.json},
             {"requests_saved", requests},
             {"characters_saved", characters}}};
}

Report prune(const Settings& settings) {
    if (!settings.older_than) {
        throw UsageError("say how long unused, as in 'pdftx cache prune --older-than 90d'");
    }
    const auto age = std::chrono::ceil<std::chrono::seconds>(*settings.older_than);
    return from_the_cache(settings, [&](cache::Database& database) { return describe(cache::prune(database, age)); });
}

Report clear(const Settings& settings, bool everything) {
    const auto redis = settings.redis.url.empty() ? nullptr : std::make_unique<cache::Redis>(settings.redis);
    const cache::Selection selection{.files = everything || settings.clear_files,
                                     .paragraphs = everything || settings.clear_paragraphs};
    return from_the_cache(
        settings, [&](cache::Database& database) { return describe(cache::clear(database, redis.get(), selection)); });
}

/// A flag of another action is refused, since ignoring it would delete more than was meant.
Report act(const std::string& action, const Invocation& invocation) {
    const bool has_selection = invocation.flags.contains("files") || invocation.flags.contains("paragraphs");
    const bool has_age = invocation.flags.contains("older-than");
    if (action == "stats" && !has_selection && !has_age) {
        return from_the_cache(invocation.settings, stats);
    }
    if (action == "prune" && !has_selection) {
        return prune(invocation.settings);
    }
    if (action == "clear" && !has_age) {
        return clear(invocation.settings, !has_selection);
    }
    throw UsageError("'pdftx cache' takes one of: stats; prune --older-than 90d; clear [--files] [--paragraphs]");
}

}  // namespace

int cache_command(const Invocation& invocation) {
    const std::string action = invocation.operands.size() == 1 ? invocation.operands.front() : "";
    const Report report = act(action, invocation);
    invocation.console.log(report.text);
    if (invocation.settings.json) {
        invocation.console.print(as_line(report.json));
    } else if (!invocation.settings.quiet || action == "stats") {
        invocation.console.print(report.text);
    }
    return exit_code::success;
}

}  // namespace pdftx::cli
