// Translations by key: always in SQLite, and in Redis where there is one. A hit in either fills the other.
#pragma once

#include <functional>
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
    bool is_for_others = true;  ///< If not, storing it removes what Redis holds for its key.
};

/// Thread-safe.
class ParagraphCache {
public:
    enum class Trust { none, here_only, full };

    /// Sees each entry that is found, with the index of its key. What it does not trust is neither used nor copied.
    using Judge = std::function<Trust(std::size_t index, const std::string& entry)>;

    /// Both must outlive the cache; `redis` may be null.
    explicit ParagraphCache(Database& database, Redis* redis = nullptr) : database_(database), redis_(redis) {}

    /// One entry a key.
    std::vector<std::optional<std::string>> find(std::span<const ParagraphKey> keys, const Judge& judge = trust_all);

    /// The same, changing nothing in either cache.
    [[nodiscard]] std::vector<std::optional<std::string>> peek(std::span<const ParagraphKey> keys,
                                                               const Judge& judge = trust_all);

    void store(std::span<const Paragraph> paragraphs);

    /// Locally.
    void forget(std::span<const std::string> digests);

    /// Removes the translations that are this one, but for placeholders at their end. Returns their keys.
    std::vector<std::string> forget_translation(const std::string& translation);

    /// For `stats`. The caller counts, since it knows what was of use and how it would have been packed.
    void count(const Savings& savings);

    [[nodiscard]] std::filesystem::path folder() const { return database_.path().parent_path(); }

private:
    static Trust trust_all(std::size_t /*index*/, const std::string& /*entry*/) { return Trust::full; }

    std::vector<std::optional<std::string>> find_locally(std::span<const ParagraphKey> keys);
    std::vector<Paragraph> fill_from_redis(std::span<const ParagraphKey> keys,
                                           std::span<std::optional<std::string>> found, const Judge& judge);
    void store_locally(std::span<const Paragraph> paragraphs);
    void share(std::span<const Paragraph> paragraphs);
    [[nodiscard]] bool is_shared(const ParagraphKey& key) const;

    Database& database_;
    Redis* redis_;
};

}  // namespace pdftx::cache
