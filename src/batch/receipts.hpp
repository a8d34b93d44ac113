// The store's record of each final result, kept with the results, so that losing the cache bills nothing again.
// It is apart from the result log since findings are long, and only a run that lacks a record reads them.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "cache/file_store.hpp"

namespace pdftx::batch {

/// Thread-safe.
class Receipts {
public:
    /// Reads and creates nothing.
    explicit Receipts(const std::filesystem::path& output_folder);

    /// If `result` is encrypted, the words that findings quote from it are left out. Throws RunError.
    void add(const cache::FileRecord& record, const std::filesystem::path& result);

    /// Only those that were there at the first call.
    [[nodiscard]] std::optional<cache::FileRecord> find(const std::string& key, const std::string& result_sha256);

private:
    std::filesystem::path file_;
    std::once_flag is_indexed_;
    std::unordered_map<std::string, std::streamoff> starts_;  ///< Of the lines, by the words that open them.
};

}  // namespace pdftx::batch
