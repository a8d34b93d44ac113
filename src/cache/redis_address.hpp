#pragma once

#include <string>
#include <string_view>

namespace pdftx::cache {

struct RedisAddress {
    std::string host;
    int port = 6379;
    std::string user;
    std::string password;
    int database = 0;
};

/// Throws UsageError, which never repeats the URL: it may hold a password.
RedisAddress parse_redis_url(std::string_view url);

}  // namespace pdftx::cache
