#include "cache/redis_address.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"

namespace pdftx::cache {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

TEST(RedisAddress, ReadsHostPortAndDatabase) {
    EXPECT_THAT(parse_redis_url("redis://my_cache"), FieldsAre("my_cache", 6379, "", "", 0));
    EXPECT_THAT(parse_redis_url("REDIS://cache.example:07000/"), FieldsAre("cache.example", 7000, "", "", 0));
    EXPECT_THAT(parse_redis_url("redis://[::1]/12"), FieldsAre("::1", 6379, "", "", 12));
    EXPECT_THAT(parse_redis_url("redis://[fe80::1%eth0]:1"), FieldsAre("fe80::1%eth0", 1, "", "", 0));
    EXPECT_THAT(parse_redis_url("redis://::1:7000/2"), FieldsAre("::1", 7000, "", "", 2));
}

TEST(RedisAddress, APasswordNeedsNoEncoding) {
    EXPECT_THAT(parse_redis_url("redis://ann:a/b#c?d@e: 5%@host"), FieldsAre("host", 6379, "ann", "a/b#c?d@e: 5%", 0));
    EXPECT_THAT(parse_redis_url("redis://p%40ss+%zz@host"), FieldsAre("host", 6379, "", "p@ss+%zz", 0));
    EXPECT_THAT(parse_redis_url("redis://ann:@host"), FieldsAre("host", 6379, "ann", "", 0));
}

TEST(RedisAddress, AMalformedHostIsNoUsageErrorAndIsNotRepeated) {
    for (const char* url : {"redis://${secret}", "redis://my secret:6379/1", "redis://host?password=secret"}) {
        EXPECT_THAT(parse_redis_url(url).host, Not(HasSubstr("secret"))) << url;
    }
}

TEST(RedisAddress, RefusesWhatItWouldHaveToIgnore) {
    for (const char* url : {"redis:///1", "redis://:6379", "redis://host:65536", "redis://host:x", "redis://host/-1",
                            "redis://host/99999999999", "redis://host/1?ssl=true", "redis://host:6379?db=1"}) {
        EXPECT_THROW(parse_redis_url(url), UsageError) << url;
    }
}

}  // namespace
}  // namespace pdftx::cache
