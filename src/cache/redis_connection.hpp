#pragma once

#include <stdexcept>

#include <hiredis/hiredis.h>

#include "cache/redis.hpp"
#include "cache/redis_address.hpp"

namespace pdftx::cache {

/// The connection is of no further use.
struct RedisFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct RedisReplies {
    std::vector<Redis::Reply> values;  ///< Nil for a command that the server refused.
    std::string error;                 ///< The server's words for the last refusal.
};

/// One connection, logged in and on the right database. Everything throws RedisFailure.
class RedisConnection {
public:
    RedisConnection(const RedisAddress& address, std::chrono::milliseconds timeout);

    RedisReplies send(std::span<const Redis::Command> commands);

    /// Whether the server has closed it, as servers do with idle clients.
    [[nodiscard]] bool is_stale() const;

private:
    void log_in(const RedisAddress& address);
    void queue(const Redis::Command& command);
    void receive(RedisReplies& replies);

    std::unique_ptr<redisContext, void (*)(redisContext*)> context_;
};

}  // namespace pdftx::cache
