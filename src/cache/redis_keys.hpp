// How our keys in Redis begin. A change to what lies under one needs a new version in it.
#pragma once

#include "cache/redis.hpp"

namespace pdftx::cache {

constexpr const char* paragraph_prefix = "pdftx:v1:paragraph:";
constexpr const char* document_prefix = "pdftx:v1:document:";
constexpr const char* lease_prefix = "pdftx:v1:lease:";

/// Stores a value for as long as the settings say.
inline Redis::Command set_command(const Redis& redis, std::string key, std::string value) {
    Redis::Command command{"SET", std::move(key), std::move(value)};
    if (const auto seconds = redis.settings().expiry.count(); seconds > 0) {
        command.insert(command.end(), {"EX", std::to_string(seconds)});
    }
    return command;
}

}  // namespace pdftx::cache
