#include "pdftx/cache/file_store.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include "pdftx/base/sha256.hpp"
#include "results_folder.hpp"
#include "tally.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;

Savings savings_of_look_up(Transaction& transaction, const std::string& key) {
    Statement row = transaction.query("SELECT requests, characters FROM files WHERE key = ?", key);
    return row.next() ? Savings{.hits = 1, .requests = row.integer(0), .characters = row.integer(1)}
                      : Savings{.misses = 1};
}

/// Digests need no escaping.
std::string as_json(const std::vector<std::string>& digests) {
    return digests.empty() ? "[]" : fmt::format(R"(["{}"])", fmt::join(digests, R"(",")"));
}

std::optional<FileRecord> read_record(Transaction& transaction, const std::string& key) {
    Statement row = transaction.query(
        "SELECT source_sha256, source_size, result_sha256, result_size, pages, source_language, target_language, "
        "service FROM files WHERE key = ?",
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
                      .service = row.text(7)};
    Statement notices = transaction.query("SELECT notice FROM file_notices WHERE file = ? ORDER BY position", key);
    while (notices.next()) {
        record.notices.push_back(notices.text(0));
    }
    return record;
}

}  // namespace

StoredPdf::StoredPdf(Descriptor file)
    : file_(std::move(file)), path_(fs::path("/proc/self/fd") / std::to_string(file_.get())) {}

FileStore::FileStore(Database& database) : database_(database), folder_(results_folder(database)) {}

std::optional<FileRecord> FileStore::find(const std::string& key) {
    Transaction transaction = database_.write();
    transaction.execute("UPDATE files SET last_used = unixepoch(), hits = hits + 1 WHERE key = ?", key);
    add_to_tally(transaction, "files", savings_of_look_up(transaction, key));
    std::optional<FileRecord> record = read_record(transaction, key);
    transaction.commit();
    return record;
}

std::optional<FileRecord> FileStore::peek(const std::string& key) const {
    Transaction transaction = database_.read();
    return read_record(transaction, key);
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

fs::path FileStore::store(const FileRecord& record, AtomicFile& draft, const Makeup& makeup) {
    // The transaction also makes processes that store the same key take turns, and keeps upkeep from seeing an orphan.
    Transaction transaction = database_.write();
    draft.commit();
    transaction.execute("DELETE FROM file_notices WHERE file = ?", record.key);
    transaction.execute(
        "INSERT OR REPLACE INTO files (key, source_sha256, source_size, result_sha256, result_size, pages, "
        "source_language, target_language, service, characters, requests) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        record.key, record.source_sha256, record.source_size, record.result_sha256, record.result_size, record.pages,
        record.from, record.to, record.service, makeup.characters, makeup.requests);
    for (std::int64_t position = 0; const std::string& notice : record.notices) {
        transaction.execute("INSERT INTO file_notices VALUES (?, ?, ?)", record.key, position++, notice);
    }
    transaction.execute("INSERT OR REPLACE INTO file_paragraphs VALUES (?, ?)", record.key,
                        as_json(makeup.paragraph_keys));
    transaction.commit();
    return draft.path();
}

}  // namespace pdftx::cache
