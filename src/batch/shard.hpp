// A shard is a range of the hashes of relative paths. So every machine splits a tree alike, wherever it is mounted,
// and two shards share files exactly when their ranges overlap, whatever their counts are.
#pragma once

#include <cstdint>
#include <filesystem>

namespace pdftx::batch {

/// The default is the whole tree.
struct Shard {
    int index = 0;  ///< From 0.
    int count = 1;

    [[nodiscard]] std::int64_t first_hash() const;
    [[nodiscard]] std::int64_t end_hash() const;

    /// `place` is a source's path relative to its folder.
    [[nodiscard]] bool holds(const std::filesystem::path& place) const;

    /// "list.txt" becomes "list.2-of-8.txt", unless this is the whole tree.
    [[nodiscard]] std::filesystem::path own(const std::filesystem::path& file) const;
};

}  // namespace pdftx::batch
