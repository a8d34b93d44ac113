#include "cache/paragraph_cache.hpp"

#include "base/error.hpp"
#include "cache/redis_keys.hpp"
#include "cache/tally.hpp"

namespace pdftx::cache {
namespace {

std::string redis_key(const ParagraphKey& key) {
    return paragraph_prefix + key.digest;
}

std::vector<std::optional<std::string>> look_up(Transaction& transaction, std::span<const ParagraphKey> keys) {
    std::vector<std::optional<std::string>> found;
    found.reserve(keys.size());
    Statement select = transaction.prepare("SELECT translation FROM paragraphs WHERE key = ?");
    for (const ParagraphKey& key : keys) {
        found.push_back(select.bind(key.digest).next() ? std::optional(select.text(0)) : std::nullopt);
    }
    return found;
}

/// Drops what is not trusted, and returns what may be shared.
std::vector<Paragraph> sift(std::span<const ParagraphKey> keys, std::span<std::optional<std::string>> found,
                            const ParagraphCache::Judge& judge) {
    using enum ParagraphCache::Trust;
    std::vector<Paragraph> trusted;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const ParagraphCache::Trust trust = found[index] ? judge(index, *found[index]) : none;
        if (trust == none) {
            found[index].reset();
        } else if (trust == full) {
            trusted.push_back({keys[index], *found[index]});
        }
    }
    return trusted;
}

}  // namespace

std::vector<std::optional<std::string>> ParagraphCache::find(std::span<const ParagraphKey> keys, const Judge& judge) {
    if (keys.empty()) {
        return {};
    }
    auto found = find_locally(keys);
    const std::vector<Paragraph> local_hits = sift(keys, found, judge);
    if (redis_ != nullptr) {
        store_locally(fill_from_redis(keys, found, judge));
        share(local_hits);
    }
    return found;
}

std::vector<std::optional<std::string>> ParagraphCache::peek(std::span<const ParagraphKey> keys, const Judge& judge) {
    std::vector<std::optional<std::string>> found;
    {
        Transaction transaction = database_.read();
        found = look_up(transaction, keys);
    }
    sift(keys, found, judge);
    if (redis_ != nullptr) {
        fill_from_redis(keys, found, judge);
    }
    return found;
}

void ParagraphCache::store(std::span<const Paragraph> paragraphs) {
    try {
        store_locally(paragraphs);
    } catch (const RunError&) {
        share(paragraphs);  // They are paid for, and Redis may have the room that the disk lacks.
        throw;
    }
    share(paragraphs);
}

void ParagraphCache::forget(std::span<const std::string> digests) {
    Transaction transaction = database_.write();
    for (const std::string& digest : digests) {
        transaction.execute("DELETE FROM paragraphs WHERE key = ?", digest);
    }
    transaction.commit();
}

std::vector<std::string> ParagraphCache::forget_translation(const std::string& translation) {
    std::vector<std::string> digests;
    std::vector<Redis::Command> commands;
    Transaction transaction = database_.write();
    for (Statement row = transaction.query("DELETE FROM paragraphs WHERE rtrim(translation, ' {}0123456789') = "
                                           "rtrim(?, ' {}0123456789') RETURNING key",
                                           translation);
         row.next();) {
        commands.push_back({"DEL", redis_key({digests.emplace_back(row.text(0))})});
    }
    transaction.commit();
    if (redis_ != nullptr && !commands.empty()) {
        redis_->pipeline(commands);
    }
    return digests;
}

void ParagraphCache::count(const Savings& savings) {
    Transaction transaction = database_.write();
    add_to_tally(transaction, "paragraphs", savings);
    transaction.commit();
}

std::vector<std::optional<std::string>> ParagraphCache::find_locally(std::span<const ParagraphKey> keys) {
    Transaction transaction = database_.write();
    auto found = look_up(transaction, keys);
    Statement touch =
        transaction.prepare("UPDATE paragraphs SET last_used = unixepoch(), hits = hits + 1 WHERE key = ?");
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (found[index]) {
            touch.bind(keys[index].digest).next();
        }
    }
    transaction.commit();
    return found;
}

/// Returns what it added to `found`.
std::vector<Paragraph> ParagraphCache::fill_from_redis(std::span<const ParagraphKey> keys,
                                                       std::span<std::optional<std::string>> found,
                                                       const Judge& judge) {
    std::vector<std::size_t> asked;
    std::vector<Redis::Command> commands;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (!found[index] && is_shared(keys[index])) {
            asked.push_back(index);
            commands.push_back({"GET", redis_key(keys[index])});
        }
    }
    std::vector<Paragraph> added;
    const auto replies = redis_->pipeline(commands);
    for (std::size_t index = 0; replies && index < asked.size(); ++index) {
        if (const Redis::Reply& translation = (*replies)[index];
            translation && judge(asked[index], *translation) != Trust::none) {
            found[asked[index]] = translation;
            added.push_back({keys[asked[index]], *translation});
        }
    }
    return added;
}

void ParagraphCache::store_locally(std::span<const Paragraph> paragraphs) {
    if (paragraphs.empty()) {
        return;
    }
    Transaction transaction = database_.write();
    Statement insert = transaction.prepare(
        "INSERT INTO paragraphs (key, translation, characters) VALUES (?, ?, ?) "
        "ON CONFLICT (key) DO UPDATE SET translation = excluded.translation, last_used = unixepoch()");
    for (const auto& [key, translation, is_for_others] : paragraphs) {
        insert.bind(key.digest, translation, static_cast<std::int64_t>(key.characters)).next();
    }
    transaction.commit();
}

void ParagraphCache::share(std::span<const Paragraph> paragraphs) {
    std::vector<Redis::Command> commands;
    for (const auto& [key, translation, is_for_others] : paragraphs) {
        if (!is_shared(key)) {
            continue;
        }
        commands.push_back(is_for_others ? set_command(*redis_, redis_key(key), translation)
                                         : Redis::Command{"DEL", redis_key(key)});
    }
    if (!commands.empty()) {
        redis_->pipeline(commands);
    }
}

bool ParagraphCache::is_shared(const ParagraphKey& key) const {
    return redis_ != nullptr && key.privacy == Privacy::shared && key.characters >= redis_->settings().min_characters;
}

}  // namespace pdftx::cache
