// Translations by key: always in SQLite, and in Redis where there is one. A hit in either fills the other.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cache/database.hpp"
#include "cache/redis.hpp"
#include "cache/savings.hpp"

namespace pdftx::cache {

/// Whether Redis may hear of a text.
enum class Privacy { shared, local_only };

struct ParagraphKey {
    std::string digest;
    std::size_t characters = 0;  ///< Of the source.
    Privacy privacy = Privacy::shared;
};

struct Paragraph {
    ParagraphKey key;
    std::string translation;
};

/// Thread-safe.
class ParagraphCache {
public:
    /// Both must outlive the cache; `redis` may be null.
    explicit ParagraphCache(Database& database, Redis* redis = nullptr) : database_(database), redis_(redis) {}

    /// One entry a key.
    std::vector<std::optional<std::string>> find(std::span<const ParagraphKey> keys);

    /// The same, changing nothing in either cache.
    [[nodiscard]] std::vector<std::optional<std::string>> peek(std::span<const ParagraphKey> keys);

    void store(std::span<const Paragraph> paragraphs);

    /// For `stats`. The caller counts, since it knows what was of use and how it would have been packed.
    void count(const Savings& savings);

private:
    std::vector<std::optional<std::string>> find_locally(std::span<const ParagraphKey> keys);
    std::vector<Paragraph> fill_from_redis(std::span<const ParagraphKey> keys,
                                           std::span<std::optional<std::string>> found);
    void store_locally(std::span<const Paragraph> paragraphs);
    void share(std::span<const Paragraph> paragraphs);
    [[nodiscard]] bool is_shared(const ParagraphKey& key) const;

    Database& database_;
    Redis* redis_;
};

}  // namespace pdftx::cache
