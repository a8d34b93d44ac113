// What whole-document services have been paid for: tickets not yet collected, and results shared through Redis.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cache/database.hpp"
#include "cache/redis.hpp"

namespace pdftx::cache {

/// Thread-safe. Keys are those of the file store.
class DocumentJobs {
public:
    /// Larger results stay local: Redis holds everything in memory.
    static constexpr std::uintmax_t largest_shared = std::uintmax_t{32} << 20;

    /// Both must outlive it; `redis` may be null.
    explicit DocumentJobs(Database& database, Redis* redis = nullptr) : database_(database), redis_(redis) {}

    [[nodiscard]] std::optional<std::string> ticket(const std::string& key);
    void save_ticket(const std::string& key, const std::string& ticket);
    void forget_ticket(const std::string& key);

    void share_result(const std::string& key, const std::filesystem::path& pdf);
    [[nodiscard]] std::optional<std::string> shared_result(const std::string& key);

private:
    Database& database_;
    Redis* redis_;
};

}  // namespace pdftx::cache
