// Tells other processes, through Redis, what this one is paying for. A lease is short and renewed while it is held,
// so a holder that is killed delays the others only briefly. Without a working Redis every lease is granted.
#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "cache/redis.hpp"

namespace pdftx::cache {

class Leases;

/// Holds some names until it is destroyed. Store the work's result first.
class Lease {
public:
    [[nodiscard]] bool holds(const std::string& name) const { return names_.contains(name); }

private:
    friend class Leases;
    struct Release {
        std::string token;
        void operator()(Leases* issuer) const;
    };

    std::unique_ptr<Leases, Release> issuer_{nullptr, Release{}};  ///< Null when there is nothing to release.
    std::set<std::string> names_;
};

/// Thread-safe. It must outlive its leases.
class Leases {
public:
    /// How often a name that another holds is worth asking for again.
    static constexpr std::chrono::milliseconds poll_interval{100};

    /// `redis` may be null.
    explicit Leases(Redis* redis, std::chrono::milliseconds lifetime = std::chrono::seconds(6))
        : redis_(redis), lifetime_(lifetime) {}

    /// Takes those of the names that nobody holds, without waiting.
    [[nodiscard]] Lease try_take(std::span<const std::string> names);

    /// Waits until the name is free; then look in the cache again. Throws Stopped.
    [[nodiscard]] Lease take(const std::string& name, const std::stop_token& stop);

private:
    friend struct Lease::Release;
    [[nodiscard]] Redis::Command command(const char* script, const std::set<std::string>& names,
                                         const std::string& token) const;
    void keep_renewing(const std::stop_token& stop);

    Redis* redis_;
    std::chrono::milliseconds lifetime_;
    std::mutex mutex_;
    std::map<std::string, std::set<std::string>> held_;  ///< Names by token.
    std::jthread renewer_;                               ///< Last, so that it ends first.
};

}  // namespace pdftx::cache
