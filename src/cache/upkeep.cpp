#include "cache/upkeep.hpp"

#include <array>
#include <limits>
#include <sstream>
#include <unordered_set>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/log.hpp"
#include "cache/redis_keys.hpp"
#include "cache/results_folder.hpp"
#include "cache/stamp.hpp"
#include "cache/tally.hpp"
#include "cache/withdrawals.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t end_of_time = std::numeric_limits<std::int64_t>::max();

/// A draft with a name may still be written to, unless it has lain untouched for this long.
constexpr std::chrono::hours abandoned_after{24};

/// One small step, so that others are served in between. It answers with the next cursor and the number removed.
constexpr const char* remove_script = R"lua(
    local page = redis.call('SCAN', ARGV[1], 'MATCH', ARGV[2], 'COUNT', 1000)
    local removed = 0
    for _, key in ipairs(page[2]) do removed = removed + redis.call('UNLINK', key) end
    return page[1] .. ' ' .. removed)lua";

template <typename... Values>
std::int64_t number(Transaction& transaction, std::string_view sql, const Values&... values) {
    Statement row = transaction.query(sql, values...);
    return row.next() ? row.integer(0) : 0;
}

Usage usage_of(Transaction& transaction, std::string_view store, std::string_view entry_size) {
    Statement row = transaction.query(
        fmt::format("SELECT entries, bytes, hits, misses, requests_saved, characters_saved "
                    "FROM (SELECT count(*) AS entries, sum({}) AS bytes FROM {}), tallies WHERE store = ?",
                    entry_size, store),
        store);
    row.next();
    return {row.integer(0), row.integer(1), row.integer(2), row.integer(3), row.integer(4), row.integer(5)};
}

/// On a full disk the schema may still be an earlier release's.
bool has_table(Transaction& transaction, std::string_view name) {
    return number(transaction, "SELECT count(*) FROM sqlite_schema WHERE name = ?", name) > 0;
}

void reset_tally(Transaction& transaction, std::string_view store) {
    transaction.execute("INSERT OR REPLACE INTO tallies (store) VALUES (?)", store);
}

bool is_abandoned_draft(const fs::directory_entry& entry) {
    std::error_code gone;
    return entry.path().filename().string().starts_with(".pdftx-") &&
           entry.last_write_time(gone) < fs::file_time_type::clock::now() - abandoned_after && !gone;
}

/// Returns the bytes freed. Only names of our own making are touched, since --cache-dir may be anyone's folder.
std::int64_t remove_results_except(const Database& database, const std::unordered_set<std::string>& kept) try {
    const fs::path folder = results_folder(database);
    if (!fs::exists(folder)) {
        return 0;
    }
    std::int64_t bytes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string key = entry.path().stem().string();
        const bool is_result = is_key(key) && entry.path() == result_path(folder, key);
        if (is_result ? !kept.contains(key) : is_abandoned_draft(entry)) {
            bytes += static_cast<std::int64_t>(entry.file_size());
            fs::remove(entry.path());
        }
    }
    return bytes;
} catch (const fs::filesystem_error& error) {
    throw RunError(fmt::format("cannot remove {}: {}", error.path1().string(), error.code().message()));
}

/// PDFs go before their rows, which makes room for the transaction on a full disk. It also keeps runs from storing.
void remove_files(const Database& database, Transaction& transaction, std::int64_t used_until, Removed& removed) {
    std::unordered_set<std::string> kept;
    for (Statement row = transaction.query("SELECT key FROM files WHERE last_used > ?", used_until); row.next();) {
        kept.insert(row.text(0));
    }
    removed.bytes += remove_results_except(database, kept);
    removed.files += transaction.execute("DELETE FROM files WHERE last_used <= ?", used_until);
    transaction.execute("DELETE FROM culprits WHERE created <= ?", used_until);
    transaction.execute("DELETE FROM document_jobs WHERE created <= ?", used_until);
    transaction.execute("DELETE FROM skips WHERE last_used <= ?", used_until);
    transaction.execute(
        "DELETE FROM digests WHERE sha256 NOT IN (SELECT source_sha256 FROM files UNION ALL "
        "SELECT result_sha256 FROM files UNION ALL SELECT source_sha256 FROM skips)");
}

/// The next few paths, each with its stamp.
std::map<std::string, std::string> digests_after(Database& database, const std::string& path) {
    std::map<std::string, std::string> stamps;
    Transaction transaction = database.read();
    for (Statement row = transaction.query("SELECT path, stamp FROM digests WHERE path > ? ORDER BY path LIMIT ?", path,
                                           std::int64_t{rows_a_transaction});
         row.next();) {
        stamps.emplace(row.text(0), row.text(1));
    }
    return stamps;
}

/// The files may lie on a slow network, so they are looked at outside any transaction.
void remove_outdated_digests(Database& database) {
    std::string last;
    for (auto stamps = digests_after(database, last); !stamps.empty(); stamps = digests_after(database, last)) {
        last = stamps.rbegin()->first;
        std::erase_if(stamps, [](const auto& entry) {
            const std::optional<Stamp> now = Stamp::of(entry.first.c_str());
            return now && now->text == entry.second;
        });
        Transaction transaction = database.write();
        for (const auto& [path, stamp] : stamps) {
            transaction.execute("DELETE FROM digests WHERE path = ? AND stamp = ?", path, stamp);
        }
        transaction.commit();
    }
}

void remove_paragraphs(Transaction& transaction, std::string_view condition, Removed& removed) {
    const std::string sql =
        fmt::format("DELETE FROM paragraphs WHERE {} RETURNING length(CAST(translation AS BLOB))", condition);
    for (Statement row = transaction.query(sql); row.next();) {
        ++removed.paragraphs;
        removed.bytes += row.integer(0);
    }
}

/// A hit on a file touches none of its paragraphs, so without the file they would look unused to the next prune.
void hand_last_use_down(Transaction& transaction) {
    transaction.execute(
        "UPDATE paragraphs SET last_used = uses.latest FROM ("
        "SELECT used.value AS paragraph, max(files.last_used) AS latest "
        "FROM files JOIN file_paragraphs ON file = files.key, json_each(paragraph_keys) AS used GROUP BY used.value"
        ") AS uses WHERE paragraphs.key = uses.paragraph AND last_used < uses.latest");
}

std::int64_t remove_keys(Redis& redis, const std::string& prefix) {
    std::int64_t removed = 0;
    std::string cursor = "0";
    do {
        const auto replies =
            redis.pipeline(std::array{Redis::Command{"EVAL", remove_script, "0", cursor, prefix + '*'}});
        std::istringstream answer(replies ? replies->front().value_or("") : "");
        std::int64_t count = 0;
        if (!(answer >> cursor >> count)) {
            throw RunError(
                "Redis could not be cleared, so the local cache is left as it is; try again, or clear without Redis");
        }
        removed += count;
    } while (cursor != "0");
    return removed;
}

}  // namespace

void even_on_a_full_disk(const fs::path& cache_folder, const std::function<void(Database&)>& upkeep) {
    for (const Access access : {Access::shared, Access::alone, Access::in_place}) {
        try {
            Database database(cache_folder, access);
            upkeep(database);
            return;
        } catch (const DiskFull& error) {
            log_debug("{}", error.what());
        }
    }
    throw DiskFull(
        fmt::format("the disk of the cache {0} is too full even to remove entries; free a few megabytes, for instance "
                    "by deleting {0}/results, whose PDFs can be made again",
                    cache_folder.string()));
}

Stats stats(Database& database) {
    Transaction transaction = database.read();
    return {.files = usage_of(transaction, "files", "result_size"),
            .paragraphs = usage_of(transaction, "paragraphs", "length(CAST(translation AS BLOB))"),
            .database_bytes = number(transaction, "PRAGMA page_count") * number(transaction, "PRAGMA page_size")};
}

Removed prune(Database& database, std::chrono::seconds age) {
    Removed removed;
    {
        Transaction transaction = database.write();
        const std::int64_t used_until = number(transaction, "SELECT unixepoch()") - age.count();
        remove_files(database, transaction, used_until, removed);
        if (has_table(transaction, "passages")) {
            transaction.execute(
                "DELETE FROM passages WHERE source_sha256 NOT IN (SELECT source_sha256 FROM files UNION SELECT "
                "source_sha256 FROM skips)");
        }
        transaction.execute("DELETE FROM recognitions WHERE last_used <= ?", used_until);
        remove_paragraphs(
            transaction,
            fmt::format("last_used <= {} AND key NOT IN (SELECT value FROM file_paragraphs, json_each(paragraph_keys))",
                        used_until),
            removed);
        transaction.commit();
    }
    remove_outdated_digests(database);
    database.compact();
    return removed;
}

Removed clear(Database& database, Redis* redis, Selection selection) {
    Removed removed;
    if (redis != nullptr) {
        removed.redis_keys += selection.files ? remove_keys(*redis, document_prefix) : 0;
        removed.redis_keys += selection.paragraphs ? remove_keys(*redis, paragraph_prefix) : 0;
    }
    {
        Transaction transaction = database.write();
        if (selection.files) {
            if (!selection.paragraphs) {
                hand_last_use_down(transaction);
            }
            remove_files(database, transaction, end_of_time, removed);
            if (has_table(transaction, "passages")) {
                transaction.execute("DELETE FROM passages");
            }
            reset_tally(transaction, "files");
            withdraw_all_results(database);
        }
        if (selection.paragraphs) {
            remove_paragraphs(transaction, "true", removed);
            transaction.execute("DELETE FROM recognitions");
            reset_tally(transaction, "paragraphs");
        }
        transaction.commit();
    }
    database.compact();
    return removed;
}

}  // namespace pdftx::cache
