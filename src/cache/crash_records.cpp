#include "cache/crash_records.hpp"

namespace pdftx::cache {

std::optional<CrashRecord> CrashRecords::find(const std::string& source_sha256) {
    Transaction transaction = database_.read();
    Statement row =
        transaction.query("SELECT offence, passed_limit, reason FROM culprits WHERE source_sha256 = ? AND version = ?",
                          source_sha256, version_);
    if (!row.next()) {
        return std::nullopt;
    }
    return CrashRecord{static_cast<CrashRecord::Cause>(row.integer(0)), row.integer(1), row.text(2)};
}

void CrashRecords::remember(const std::string& source_sha256, const CrashRecord& record) {
    Transaction transaction = database_.write();
    transaction.execute(
        "INSERT OR REPLACE INTO culprits (source_sha256, version, offence, passed_limit, reason) VALUES (?, ?, ?, ?, "
        "?)",
        source_sha256, version_, static_cast<std::int64_t>(record.cause), record.limit, record.reason);
    transaction.commit();
}

void CrashRecords::forget(const std::string& source_sha256) {
    Transaction transaction = database_.write();
    transaction.execute("DELETE FROM culprits WHERE source_sha256 = ? AND version = ?", source_sha256, version_);
    transaction.commit();
}

}  // namespace pdftx::cache
