#include "cache/redis.hpp"

#include <mutex>
#include <utility>

#include "base/log.hpp"
#include "cache/redis_connection.hpp"

namespace pdftx::cache {

using SteadyClock = std::chrono::steady_clock;

struct Redis::Pool {
    const RedisAddress address;
    std::mutex mutex;
    std::vector<RedisConnection> idle;
    std::optional<SteadyClock::time_point> down_until;
    bool warned = false;

    /// After a failure, one caller at a time may find out whether Redis is back.
    bool may_try(std::chrono::milliseconds pause) {
        const std::scoped_lock lock(mutex);
        if (down_until && SteadyClock::now() < *down_until) {
            return false;
        }
        if (down_until) {
            down_until = SteadyClock::now() + pause;
        }
        return true;
    }

    RedisConnection take(std::chrono::milliseconds timeout) {
        std::unique_lock lock(mutex);
        std::erase_if(idle, [](const RedisConnection& connection) { return connection.is_stale(); });
        if (idle.empty()) {
            lock.unlock();
            return {address, timeout};
        }
        RedisConnection connection = std::move(idle.back());
        idle.pop_back();
        return connection;
    }

    void put_back(RedisConnection connection) {
        const std::scoped_lock lock(mutex);
        idle.push_back(std::move(connection));
        down_until.reset();
    }

    void mark_down(std::chrono::milliseconds pause) {
        const std::scoped_lock lock(mutex);
        idle.clear();
        down_until = SteadyClock::now() + pause;
    }

    void warn_once(std::string_view problem) {
        const std::scoped_lock lock(mutex);
        if (!std::exchange(warned, true)) {
            log_warning("Redis at {}:{}: {}; going on without it, and trying again later", address.host, address.port,
                        problem);
        }
    }
};

Redis::Redis(RedisSettings settings)
    : settings_(std::move(settings)), pool_(new Pool{.address = parse_redis_url(settings_.url)}) {}

Redis::~Redis() = default;

std::optional<std::vector<Redis::Reply>> Redis::pipeline(std::span<const Command> commands) {
    if (commands.empty()) {
        return std::vector<Reply>{};
    }
    if (!pool_->may_try(settings_.retry_after)) {
        return std::nullopt;
    }
    try {
        RedisConnection connection = pool_->take(settings_.timeout);
        RedisReplies replies = connection.send(commands);
        pool_->put_back(std::move(connection));
        // A full or read-only server refuses writes, and is still worth reading.
        if (!replies.error.empty()) {
            pool_->warn_once(replies.error);
        }
        return std::move(replies.values);
    } catch (const RedisFailure& failure) {
        pool_->mark_down(settings_.retry_after);
        pool_->warn_once(failure.what());
        return std::nullopt;
    }
}

}  // namespace pdftx::cache
