// Redis only ever saves work, so it must never stop a run: a failure is an empty answer and one warning.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pdftx::cache {

struct RedisSettings {
    std::string url;                                     ///< redis://[[user]:password@]host[:port][/database]
    std::chrono::seconds expiry = std::chrono::days(7);  ///< 0 keeps entries for ever.
    std::size_t min_characters = 0;                      ///< Shorter paragraphs stay local.
    std::chrono::milliseconds timeout = std::chrono::seconds(2);
    std::chrono::milliseconds retry_after = std::chrono::seconds(30);  ///< How long it is left alone after a failure.
};

/// A pool of connections. Thread-safe.
class Redis {
public:
    using Command = std::vector<std::string>;
    using Reply = std::optional<std::string>;  ///< Nothing for nil; integers in decimal.

    /// Connects on first use. Throws UsageError for a bad URL.
    explicit Redis(RedisSettings settings);
    ~Redis();

    /// Sends all commands in one round trip. Gives one reply a command, or nothing while Redis is out of order.
    std::optional<std::vector<Reply>> pipeline(std::span<const Command> commands);

    [[nodiscard]] const RedisSettings& settings() const { return settings_; }

private:
    struct Pool;

    RedisSettings settings_;
    std::unique_ptr<Pool> pool_;
};

}  // namespace pdftx::cache
