// Finished results by key: a row in SQLite, and the PDF in the cache folder's results/.
// The PDF is in place before its row is, so a crash leaves at worst a file that the next store replaces.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/atomic_file.hpp"
#include "cache/database.hpp"
#include "pdftx/finding.hpp"

namespace pdftx::cache {

struct FileRecord {
    std::string key;  ///< A digest of the source's bytes and of every setting that changes the result.
    std::string source_sha256;
    std::int64_t source_size = 0;
    std::string result_sha256;
    std::int64_t result_size = 0;
    int pages = 0;
    std::string from;
    std::string to;
    std::string service;
    std::vector<Finding> findings;
    int version = 1;              ///< Of the layout and checks that made it.
    std::int64_t characters = 0;  ///< Of its inputs, as it is read back.
    std::int64_t requests = 0;    ///< Likewise.

    bool operator==(const FileRecord&) const = default;
};

/// What a result was made from: `prune` keeps these paragraphs while the result stays, and each hit saves this cost.
struct ResultInputs {
    std::vector<std::string> paragraph_keys;
    std::int64_t characters = 0;
    std::int64_t requests = 0;
};

/// A source that was read and found to have nothing to translate.
struct Skip {
    std::string source_sha256;
    std::string reason;
    int pages = 0;
};

/// A stored PDF, held open so that it can still be read after another process has cleared the cache.
class StoredPdf {
public:
    explicit StoredPdf(Descriptor file);

    /// Where this process can open it, while this lives.
    operator const std::filesystem::path&() const { return path_; }

private:
    Descriptor file_;
    std::filesystem::path path_;
};

/// Thread-safe. Members throw RunError for the database and std::system_error for the files.
class FileStore {
public:
    /// Of a result or a skip, with what it saved.
    struct Use {
        std::string key;
        std::int64_t requests = 0;
        std::int64_t characters = 0;
    };

    /// The database must outlive the store.
    explicit FileStore(Database& database);
    FileStore(const FileStore&) = delete;
    FileStore& operator=(const FileStore&) = delete;
    /// Saves the uses. A failure is only a warning.
    ~FileStore();

    /// Counts as a use of what it finds, or as a miss.
    std::optional<FileRecord> find(const std::string& key);

    /// The same without counting.
    [[nodiscard]] std::optional<FileRecord> peek(const std::string& key) const;

    /// Many at once. An empty key finds nothing.
    [[nodiscard]] std::vector<std::optional<FileRecord>> peek_all(std::span<const std::string> keys) const;

    /// Whether a copy of this result, written at that time, is one that someone has since asked to have made again.
    [[nodiscard]] bool has_withdrawn(const std::string& key, std::filesystem::file_time_type written) const;

    [[nodiscard]] std::optional<Skip> peek_skip(const std::string& key) const;
    void store_skip(const std::string& key, const Skip& skip);

    /// Counts a use of what a peek has found. Uses are saved many at a time, so that a hit costs no transaction.
    void count_use(const FileRecord& record);
    void count_use(const std::string& skip_key);
    void count_uses(std::vector<Use> uses);
    void save_uses();

    /// Forgets the results that were made from any of these paragraphs, so that the next run makes them again.
    void forget_results_of(const std::vector<std::string>& paragraph_keys);

    /// The stored PDF; nothing if it has been deleted or damaged.
    [[nodiscard]] std::optional<StoredPdf> contents_of(const FileRecord& record) const;

    /// A file to write a result into. It vanishes unless it is given to `store`.
    [[nodiscard]] AtomicFile draft(const std::string& key) const;

    /// Returns where this process can open the PDF while the draft lives, whatever becomes of the cache.
    std::filesystem::path store(const FileRecord& record, AtomicFile& draft, const ResultInputs& inputs = {});

private:
    Database& database_;
    std::filesystem::path folder_;
    std::mutex mutex_;
    std::vector<Use> unsaved_uses_;
};

}  // namespace pdftx::cache
