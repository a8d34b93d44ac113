// Measuring and emptying a cache. All of it is safe while other runs use the same cache, and throws RunError.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "cache/database.hpp"
#include "cache/redis.hpp"

namespace pdftx::cache {

/// The file store's or the paragraph cache's. Look-ups and savings are counted since it was last cleared.
struct Usage {
    std::int64_t entries = 0;
    std::int64_t bytes = 0;  ///< Of the PDFs, or of the translations.
    std::int64_t hits = 0;
    std::int64_t misses = 0;
    std::int64_t requests_saved = 0;
    std::int64_t characters_saved = 0;

    /// From 0 to 1.
    [[nodiscard]] double hit_rate() const {
        return hits == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(hits + misses);
    }
};

struct Stats {
    Usage files;
    Usage paragraphs;
    std::int64_t database_bytes = 0;
};

struct Removed {
    std::int64_t files = 0;
    std::int64_t paragraphs = 0;
    std::int64_t bytes = 0;
    std::int64_t redis_keys = 0;
};

struct Selection {
    bool files = false;
    bool paragraphs = false;
};

/// Calls `upkeep` with the database, and again with an access that needs less room each time it finds the disk full.
void even_on_a_full_disk(const std::filesystem::path& cache_folder, const std::function<void(Database&)>& upkeep);

Stats stats(Database& database);

/// Removes what has not been used for `age`, except the paragraphs of files that stay. Redis expires by itself.
Removed prune(Database& database, std::chrono::seconds age);

/// `redis` may be null. If it cannot be cleared, nothing local is removed, since Redis would only fill it again.
Removed clear(Database& database, Redis* redis, Selection selection);

}  // namespace pdftx::cache
