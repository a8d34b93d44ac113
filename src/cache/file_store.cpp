#include "cache/file_store.hpp"

#include <algorithm>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include "base/findings.hpp"
#include "base/log.hpp"
#include "base/sha256.hpp"
#include "cache/old_notices.hpp"
#include "cache/results_folder.hpp"
#include "cache/tally.hpp"
#include "cache/withdrawals.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;

/// A failure shows again when the draft is committed.
void flush_to_disk(const AtomicFile& draft) {
    const Descriptor file(::open(draft.path().c_str(), O_RDONLY | O_CLOEXEC));
    ::fdatasync(file.get());
}

/// Digests need no escaping.
std::string as_json(const std::vector<std::string>& digests) {
    return digests.empty() ? "[]" : fmt::format(R"(["{}"])", fmt::join(digests, R"(",")"));
}

std::optional<FileRecord> read_record(Transaction& transaction, const std::string& key) {
    Statement row = transaction.query(
        "SELECT source_sha256, source_size, result_sha256, result_size, pages, source_language, target_language, "
        "service, findings, version, characters, requests FROM files WHERE key = ?",
        key);
    if (!row.next()) {
        return std::nullopt;
    }
    FileRecord record{.key = key,
                      .source_sha256 = row.text(0),
                      .source_size = row.integer(1),
                      .result_sha256 = row.text(2),
                      .result_size = row.integer(3),
                      .pages = static_cast<int>(row.integer(4)),
                      .from = row.text(5),
                      .to = row.text(6),
                      .service = row.text(7),
                      .version = static_cast<int>(row.integer(9)),
                      .characters = row.integer(10),
                      .requests = row.integer(11)};
    if (const std::string findings = row.text(8); !findings.empty()) {
        record.findings = findings == "[]" ? std::vector<Finding>() : findings_from_json(findings);
        return record;
    }
    Statement notices = transaction.query("SELECT notice FROM file_notices WHERE file = ? ORDER BY position", key);
    while (notices.next()) {
        add_old_notice(notices.text(0), record.findings);
    }
    return record;
}

}  // namespace

StoredPdf::StoredPdf(Descriptor file)
    : file_(std::move(file)), path_(fs::path("/proc/self/fd") / std::to_string(file_.get())) {}

FileStore::FileStore(Database& database) : database_(database), folder_(results_folder(database)) {}

FileStore::~FileStore() {
    try {
        save_uses();
    } catch (const std::exception& error) {
        log_warning("the last use of some stored files was not recorded, because {}", error.what());
    }
}

std::optional<FileRecord> FileStore::find(const std::string& key) {
    std::optional<FileRecord> record = peek(key);
    if (record) {
        count_use(*record);
    } else {
        Transaction transaction = database_.write();
        add_to_tally(transaction, "files", {.misses = 1});
        transaction.commit();
    }
    return record;
}

std::optional<FileRecord> FileStore::peek(const std::string& key) const {
    Transaction transaction = database_.read();
    return read_record(transaction, key);
}

std::vector<std::optional<FileRecord>> FileStore::peek_all(std::span<const std::string> keys) const {
    std::vector<std::optional<FileRecord>> records;
    records.reserve(keys.size());
    Transaction transaction = database_.read();
    for (const std::string& key : keys) {
        records.push_back(key.empty() ? std::nullopt : read_record(transaction, key));
    }
    return records;
}

bool FileStore::has_withdrawn(const std::string& key, fs::file_time_type written) const {
    return is_withdrawn(database_, key, written);
}

std::optional<Skip> FileStore::peek_skip(const std::string& key) const {
    Transaction transaction = database_.read();
    Statement row = transaction.query("SELECT source_sha256, reason, pages FROM skips WHERE key = ?", key);
    return row.next() ? std::optional(Skip{row.text(0), row.text(1), static_cast<int>(row.integer(2))}) : std::nullopt;
}

void FileStore::store_skip(const std::string& key, const Skip& skip) {
    Transaction transaction = database_.write();
    transaction.execute("INSERT OR REPLACE INTO skips (key, source_sha256, reason, pages) VALUES (?, ?, ?, ?)", key,
                        skip.source_sha256, skip.reason, skip.pages);
    transaction.commit();
}

void FileStore::count_use(const FileRecord& record) {
    count_uses({{record.key, record.requests, record.characters}});
}

void FileStore::count_use(const std::string& skip_key) {
    count_uses({{skip_key}});
}

void FileStore::count_uses(std::vector<Use> uses) {
    std::unique_lock lock(mutex_);
    std::ranges::move(uses, std::back_inserter(unsaved_uses_));
    if (unsaved_uses_.size() >= rows_a_transaction) {
        lock.unlock();
        save_uses();
    }
}

void FileStore::save_uses() {
    std::unique_lock lock(mutex_);
    const std::vector<Use> uses = std::exchange(unsaved_uses_, {});
    lock.unlock();
    if (uses.empty()) {
        return;
    }
    Transaction transaction = database_.write();
    Savings savings;
    for (const auto& [key, requests, characters] : uses) {
        if (transaction.execute("UPDATE files SET last_used = unixepoch(), hits = hits + 1 WHERE key = ?", key) == 0) {
            transaction.execute("UPDATE skips SET last_used = unixepoch() WHERE key = ?", key);
        } else {
            ++savings.hits;
            savings.requests += requests;
            savings.characters += characters;
        }
    }
    add_to_tally(transaction, "files", savings);
    transaction.commit();
}

void FileStore::forget_results_of(const std::vector<std::string>& paragraph_keys) {
    if (paragraph_keys.empty()) {
        return;
    }
    Transaction transaction = database_.write();
    for (Statement row = transaction.query(
             "DELETE FROM files WHERE key IN (SELECT file FROM file_paragraphs, json_each(paragraph_keys) AS used "
             "WHERE used.value IN (SELECT value FROM json_each(?))) RETURNING key",
             as_json(paragraph_keys));
         row.next();) {
        withdraw_result(database_, row.text(0));
    }
    transaction.commit();
}

std::optional<StoredPdf> FileStore::contents_of(const FileRecord& record) const {
    const fs::path path = result_path(folder_, record.key);
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) {
        const int cause = errno;
        if (cause == ENOENT) {
            return std::nullopt;
        }
        throw std::system_error(cause, std::generic_category(), "cannot read " + path.string());
    }
    StoredPdf pdf(std::move(file));
    return sha256_of_file(pdf) == record.result_sha256 ? std::optional(std::move(pdf)) : std::nullopt;
}

AtomicFile FileStore::draft(const std::string& key) const {
    const fs::path path = result_path(folder_, key);
    // A folder that cannot be made shows when the file is opened.
    ::mkdir(folder_.c_str(), S_IRWXU);
    ::mkdir(path.parent_path().c_str(), S_IRWXU);
    return AtomicFile(path, AtomicFile::owner_only);
}

fs::path FileStore::store(const FileRecord& record, AtomicFile& draft, const ResultInputs& inputs) {
    // Waiting for the disk within the transaction would hold up every other file and request.
    flush_to_disk(draft);
    // The transaction also makes processes that store the same key take turns, and keeps upkeep from seeing an orphan.
    Transaction transaction = database_.write();
    draft.commit();
    transaction.execute("DELETE FROM file_notices WHERE file = ?", record.key);
    transaction.execute(
        "INSERT OR REPLACE INTO files (key, source_sha256, source_size, result_sha256, result_size, pages, "
        "source_language, target_language, service, characters, requests, findings, version) VALUES (?, ?, ?, ?, ?, ?, "
        "?, ?, ?, ?, "
        "?, ?, ?)",
        record.key, record.source_sha256, record.source_size, record.result_sha256, record.result_size, record.pages,
        record.from, record.to, record.service, inputs.characters, inputs.requests, findings_to_json(record.findings),
        record.version);
    transaction.execute("INSERT OR REPLACE INTO file_paragraphs VALUES (?, ?)", record.key,
                        as_json(inputs.paragraph_keys));
    transaction.commit();
    return draft.path();
}

}  // namespace pdftx::cache
