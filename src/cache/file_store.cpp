#include "pdftx/cache/file_store.hpp"

#include <sys/stat.h>

#include "pdftx/base/sha256.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;

/// Results are spread over folders named by this many digits of their key, to keep each folder small.
constexpr std::size_t fan_out_digits = 2;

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

FileStore::FileStore(Database& database) : database_(database), folder_(database.path().parent_path() / "results") {}

std::optional<FileRecord> FileStore::find(const std::string& key) {
    Transaction transaction = database_.write();
    transaction.execute("UPDATE files SET last_used = unixepoch(), hits = hits + 1 WHERE key = ?", key);
    std::optional<FileRecord> record = read_record(transaction, key);
    transaction.commit();
    return record;
}

std::optional<fs::path> FileStore::contents_of(const FileRecord& record) const {
    fs::path path = path_of(record.key);
    if (!fs::is_regular_file(path) || sha256_of_file(path) != record.result_sha256) {
        return std::nullopt;
    }
    return path;
}

AtomicFile FileStore::draft(const std::string& key) const {
    const fs::path path = path_of(key);
    // A folder that cannot be made shows when the file is opened.
    ::mkdir(folder_.c_str(), S_IRWXU);
    ::mkdir(path.parent_path().c_str(), S_IRWXU);
    return AtomicFile(path, AtomicFile::owner_only);
}

fs::path FileStore::store(const FileRecord& record, AtomicFile& draft, const Makeup& /*makeup*/) {
    // The transaction also makes processes that store the same key take turns.
    Transaction transaction = database_.write();
    draft.commit();
    transaction.execute("DELETE FROM file_notices WHERE file = ?", record.key);
    transaction.execute(
        "INSERT OR REPLACE INTO files (key, source_sha256, source_size, result_sha256, result_size, pages, "
        "source_language, target_language, service) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        record.key, record.source_sha256, record.source_size, record.result_sha256, record.result_size, record.pages,
        record.from, record.to, record.service);
    for (std::int64_t position = 0; const std::string& notice : record.notices) {
        transaction.execute("INSERT INTO file_notices VALUES (?, ?, ?)", record.key, position++, notice);
    }
    transaction.commit();
    return path_of(record.key);
}

fs::path FileStore::path_of(const std::string& key) const {
    return folder_ / key.substr(0, fan_out_digits) / (key + ".pdf");
}

}  // namespace pdftx::cache
