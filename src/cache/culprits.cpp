#include "pdftx/cache/culprits.hpp"

namespace pdftx::cache {

std::optional<Culprit> Culprits::find(const std::string& source_sha256) {
    Transaction transaction = database_.read();
    Statement row =
        transaction.query("SELECT offence, passed_limit, reason FROM culprits WHERE source_sha256 = ? AND version = ?",
                          source_sha256, version_);
    if (!row.next()) {
        return std::nullopt;
    }
    return Culprit{static_cast<Culprit::Offence>(row.integer(0)), row.integer(1), row.text(2)};
}

void Culprits::remember(const std::string& source_sha256, const Culprit& culprit) {
    Transaction transaction = database_.write();
    transaction.execute(
        "INSERT OR REPLACE INTO culprits (source_sha256, version, offence, passed_limit, reason) VALUES (?, ?, ?, ?, "
        "?)",
        source_sha256, version_, static_cast<std::int64_t>(culprit.offence), culprit.limit, culprit.reason);
    transaction.commit();
}

void Culprits::forget(const std::string& source_sha256) {
    Transaction transaction = database_.write();
    transaction.execute("DELETE FROM culprits WHERE source_sha256 = ? AND version = ?", source_sha256, version_);
    transaction.commit();
}

}  // namespace pdftx::cache
