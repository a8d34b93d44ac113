// The folder of results, each shard of it held by one run at a time. It knows which of its files pdftx may replace.
#pragma once

#include <filesystem>
#include <string>

#include "base/file_lock.hpp"
#include "batch/receipts.hpp"
#include "batch/result_log.hpp"
#include "batch/shard.hpp"
#include "batch/source_file.hpp"
#include "cache/digests.hpp"

namespace pdftx::batch {

/// Creates the folder and locks a shard of it. Throws OutputBusy and std::system_error.
[[nodiscard]] FileLock lock_output_folder(const std::filesystem::path& folder, const Shard& shard = {});

/// What lies in a result's place.
struct ExistingFile {
    enum class Kind {
        nothing,
        ours,     ///< Exactly as pdftx wrote it.
        edited,   ///< The very result that is wanted, changed by someone since.
        foreign,  ///< Anything else, an edited result of an older source included.
    };
    Kind kind = Kind::nothing;
    std::string sha256;
    bool is_current = false;  ///< Ours, whole, and the very result that is wanted.
    std::string last_key;     ///< Of the result that was last written there.
    bool is_final = false;    ///< It is the one last written there, and was not meant to be made again.
};

/// Thread-safe. Members throw std::system_error for one place, and RunError if no place can be written.
class OutputFolder {
public:
    /// Creates nothing. Whoever delivers must have had the folder locked.
    explicit OutputFolder(const std::filesystem::path& root);

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// `key` is that of the result wanted in this place.
    [[nodiscard]] ExistingFile existing_at(const std::filesystem::path& place, const std::string& key,
                                           cache::Digests& digests) const;

    /// Makes the folders above a place, so that one which cannot be written is found before anything is paid for.
    void prepare(const std::filesystem::path& place) const;

    /// Records a place as ours, then copies `contents` there atomically.
    void deliver(const std::filesystem::path& place, const std::filesystem::path& contents,
                 const ResultLog::Entry& entry);

    /// The same for a final result, with its receipt.
    void deliver_final(const std::filesystem::path& place, const std::filesystem::path& contents,
                       const cache::FileRecord& record);

    /// The same for a source as it is. Throws FileError, and leaves the place alone, if that changes meanwhile.
    void deliver_copy(const std::filesystem::path& place, const SourceFile& source, const std::string& key);

    /// Records a place as ours when the right bytes lie there already.
    void adopt(const std::filesystem::path& place, const ResultLog::Entry& entry);
    void adopt_final(const std::filesystem::path& place, const cache::FileRecord& record);

    [[nodiscard]] std::optional<cache::FileRecord> receipt_for(const ExistingFile& file) {
        return receipts_.find(file.last_key, file.sha256);
    }

private:
    void require_in_place() const;

    std::filesystem::path root_;
    ResultLog log_;
    Receipts receipts_;
};

}  // namespace pdftx::batch
