// Processes that use one service share its rate limit, so when one is told to wait, all should.
#pragma once

#include <string>

#include "net/clock.hpp"

namespace pdftx::cache {
class Redis;
}

namespace pdftx::net {

/// Thread-safe, and it never fails: a pause that cannot be shared is only this process's own.
class SharedPause {
public:
    virtual ~SharedPause() = default;

    /// Asks everyone to wait this long from now. It never shortens a pause.
    virtual void announce(Duration pause) = 0;

    /// What is left of the longest pause announced.
    [[nodiscard]] virtual Duration remaining() = 0;
};

/// The pause is the life of an expiring key, so the machines' clocks need not agree.
class RedisPause final : public SharedPause {
public:
    /// Pauses are shared by those who give the same `account`: say, the service's name, endpoint and key. Only its hash
    /// reaches Redis.
    RedisPause(cache::Redis& redis, const std::string& account);

    void announce(Duration pause) override;
    [[nodiscard]] Duration remaining() override;

private:
    cache::Redis& redis_;
    std::string key_;
};

}  // namespace pdftx::net
