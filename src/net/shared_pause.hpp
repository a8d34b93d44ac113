// Processes that use one service share its rate limit, so when one is told to wait, all should.
#pragma once

#include <string>

#include "net/clock.hpp"

namespace pdftx::cache {
class Redis;
}

namespace pdftx::net {

/// The pause is the life of an expiring key, so the machines' clocks need not agree. Thread-safe, and it never fails:
/// a pause that cannot be shared is only this process's own.
class RedisPause {
public:
    /// Pauses are shared by those who give the same `account`: say, the service's name, endpoint and key. Only its hash
    /// reaches Redis.
    RedisPause(cache::Redis& redis, const std::string& account);

    /// Asks everyone to wait this long from now. It never shortens a pause.
    void announce(Duration pause);

    /// What is left of the longest pause announced.
    [[nodiscard]] Duration remaining();

private:
    cache::Redis& redis_;
    std::string key_;
};

}  // namespace pdftx::net
