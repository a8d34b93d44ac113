// Files that brought a run down, so that they do not cost a restart every night.
#pragma once

#include <optional>

#include "cache/database.hpp"

namespace pdftx::cache {

struct CrashRecord {
    /// The numbers are stored.
    enum class Cause : std::uint8_t { crash = 0, time = 1, memory = 2, killed = 3 };

    Cause cause = Cause::crash;
    std::int64_t limit = 0;  ///< The one that it passed, in milliseconds or bytes; if killed, the memory that it held.
    std::string reason;
};

/// Thread-safe. Another version of pdftx may have no trouble with a file, so each knows only its own records.
class CrashRecords {
public:
    CrashRecords(Database& database, std::string version) : database_(database), version_(std::move(version)) {}

    [[nodiscard]] std::optional<CrashRecord> find(const std::string& source_sha256);
    void remember(const std::string& source_sha256, const CrashRecord& record);
    void forget(const std::string& source_sha256);

private:
    Database& database_;
    std::string version_;
};

}  // namespace pdftx::cache
