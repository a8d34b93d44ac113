#include "net/shared_pause.hpp"

#include <algorithm>
#include <array>

#include "base/sha256.hpp"
#include "cache/redis.hpp"

namespace pdftx::net {
namespace {

using std::chrono::milliseconds;

constexpr const char* lengthen_script =
    "if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], '', 'PX', ARGV[1]) end";

}  // namespace

RedisPause::RedisPause(cache::Redis& redis, const std::string& account)
    : redis_(redis), key_("pdftx:v1:pause:" + sha256(account)) {}

void RedisPause::announce(Duration pause) {
    if (pause > Duration::zero()) {
        const std::string life = std::to_string(std::chrono::ceil<milliseconds>(pause).count());
        redis_.pipeline(std::array{cache::Redis::Command{"EVAL", lengthen_script, "1", key_, life}});
    }
}

Duration RedisPause::remaining() {
    const auto replies = redis_.pipeline(std::array{cache::Redis::Command{"PTTL", key_}});
    // A missing key has a negative life.
    return milliseconds(replies ? std::max(std::stoll(replies->front().value_or("0")), 0LL) : 0);
}

}  // namespace pdftx::net
