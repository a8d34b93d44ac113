// The digests of each source's passages, by which a memory's entries are found in it. They are made only when a memory
// is in use.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cache/database.hpp"

namespace pdftx::cache {

/// Thread-safe.
class PassageLists {
public:
    explicit PassageLists(Database& database) : database_(database) {}

    [[nodiscard]] std::optional<std::vector<std::uint64_t>> find(const std::string& key) const;
    void store(const std::string& key, const std::string& source_sha256, const std::vector<std::uint64_t>& digests);

private:
    Database& database_;
};

}  // namespace pdftx::cache
