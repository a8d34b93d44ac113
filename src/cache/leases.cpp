#include "cache/leases.hpp"

#include <array>
#include <random>

#include <fmt/core.h>

#include "base/error.hpp"
#include "cache/redis_keys.hpp"

namespace pdftx::cache {
namespace {

/// Takes or renews, and answers with a digit a key: 1 if it is ours, 0 if another's.
constexpr const char* claim_script = R"lua(
    local answer = {}
    for index, key in ipairs(KEYS) do
        local holder = redis.call('GET', key)
        if holder and holder ~= ARGV[1] then
            answer[index] = '0'
        else
            redis.call('SET', key, ARGV[1], 'PX', ARGV[2])
            answer[index] = '1'
        end
    end
    return table.concat(answer))lua";

/// A lease that has lapsed may be another's by now.
constexpr const char* release_script = R"lua(
    for _, key in ipairs(KEYS) do
        if redis.call('GET', key) == ARGV[1] then redis.call('DEL', key) end
    end)lua";

/// So that a lease outlives a renewal that is late or lost.
constexpr int renewals_in_a_lifetime = 3;

std::string new_token() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

void pause(std::chrono::milliseconds duration, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
}

}  // namespace

void Lease::Release::operator()(Leases* issuer) const {
    std::unique_lock lock(issuer->mutex_);
    const auto held = issuer->held_.extract(token);
    lock.unlock();
    issuer->redis_->pipeline(std::array{issuer->command(release_script, held.mapped(), token)});
}

Lease Leases::try_take(std::span<const std::string> names) {
    Lease lease;
    lease.names_ = {names.begin(), names.end()};
    if (redis_ == nullptr || names.empty()) {
        return lease;
    }
    const std::string token = new_token();
    const auto replies = redis_->pipeline(std::array{command(claim_script, lease.names_, token)});
    const std::string answer = replies ? replies->front().value_or("") : "";
    auto name = lease.names_.begin();
    for (const char digit : answer.substr(0, lease.names_.size())) {
        name = digit == '0' ? lease.names_.erase(name) : std::next(name);
    }
    if (!lease.names_.empty()) {
        const std::scoped_lock lock(mutex_);
        if (!renewer_.joinable()) {
            renewer_ = std::jthread([this](const std::stop_token& stop) { keep_renewing(stop); });
        }
        held_[token] = lease.names_;
        lease.issuer_ = {this, Lease::Release{token}};
    }
    return lease;
}

Lease Leases::take(const std::string& name, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        if (Lease lease = try_take({&name, 1}); lease.holds(name)) {
            return lease;
        }
        pause(poll_interval, stop);
    }
    throw Stopped();
}

Redis::Command Leases::command(const char* script, const std::set<std::string>& names, const std::string& token) const {
    Redis::Command words{"EVAL", script, std::to_string(names.size())};
    for (const std::string& name : names) {
        words.push_back(lease_prefix + name);
    }
    words.insert(words.end(), {token, std::to_string(lifetime_.count())});
    return words;
}

void Leases::keep_renewing(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        pause(lifetime_ / renewals_in_a_lifetime, stop);
        // Held throughout, or a renewal could bring back a lease that was just released.
        const std::scoped_lock lock(mutex_);
        std::vector<Redis::Command> commands;
        commands.reserve(held_.size());
        for (const auto& [token, names] : held_) {
            commands.push_back(command(claim_script, names, token));
        }
        redis_->pipeline(commands);
    }
}

}  // namespace pdftx::cache
