#include "cache/document_jobs.hpp"

#include <array>
#include <fstream>
#include <sstream>

#include "cache/redis_keys.hpp"

namespace pdftx::cache {
namespace {

std::string redis_key(const std::string& key) {
    return document_prefix + key;
}

}  // namespace

std::optional<std::string> DocumentJobs::ticket(const std::string& key) {
    Transaction transaction = database_.read();
    Statement row = transaction.query("SELECT ticket FROM document_jobs WHERE key = ?", key);
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void DocumentJobs::save_ticket(const std::string& key, const std::string& ticket) {
    Transaction transaction = database_.write();
    transaction.execute("INSERT OR REPLACE INTO document_jobs (key, ticket) VALUES (?, ?)", key, ticket);
    transaction.commit();
}

void DocumentJobs::forget_ticket(const std::string& key) {
    Transaction transaction = database_.write();
    transaction.execute("DELETE FROM document_jobs WHERE key = ?", key);
    transaction.commit();
}

void DocumentJobs::share_result(const std::string& key, const std::filesystem::path& pdf) {
    if (redis_ == nullptr || std::filesystem::file_size(pdf) > largest_shared) {
        return;
    }
    std::ostringstream bytes;
    bytes << std::ifstream(pdf, std::ios::binary).rdbuf();
    redis_->pipeline(std::array{set_command(*redis_, redis_key(key), std::move(bytes).str())});
}

std::optional<std::string> DocumentJobs::shared_result(const std::string& key) {
    auto replies =
        redis_ != nullptr ? redis_->pipeline(std::array{Redis::Command{"GET", redis_key(key)}}) : std::nullopt;
    return replies ? std::move(replies->front()) : std::nullopt;
}

}  // namespace pdftx::cache
