#include "net/rate_headers.hpp"

#include <gtest/gtest.h>

namespace pdftx::net {
namespace {

using namespace std::chrono_literals;
using Headers = std::map<std::string, std::string>;

std::optional<Allowance> allowance_of(Headers headers) {
    headers["date"] = "Mon, 01 Jan 2024 00:00:00 GMT";
    return stated_allowance({.status = 200, .headers = headers});
}

TEST(RateHeaders, EveryFamilyIsRead) {
    const std::vector<Headers> spellings = {
        {{"ratelimit", R"("day";r=900;t=5000, "burst";r=5;t=90)"}},
        {{"ratelimit", R"("default";r=5)"}, {"ratelimit-policy", R"("default";q=100;w=90)"}},
        {{"ratelimit", "limit=100, remaining=5, reset=90"}},
        {{"ratelimit-remaining", "5"}, {"ratelimit-reset", "90"}},
        {{"x-ratelimit-remaining-requests", "5"}, {"x-ratelimit-reset-requests", "1m29s1000ms"}},
        {{"x-ratelimit-remaining", "5"}, {"x-ratelimit-reset", "1704067290"}},
        {{"x-ratelimit-remaining", "5"}, {"x-ratelimit-reset", "1704067290000"}},
        {{"x-ratelimit-remaining", "5"}, {"retry-after", "90"}},
        {{"x-rate-limit-remaining", "5"}, {"x-rate-limit-reset", "Mon, 01 Jan 2024 00:01:30 GMT"}},
    };
    for (const Headers& headers : spellings) {
        EXPECT_EQ(allowance_of(headers), (Allowance{5, 90s})) << testing::PrintToString(headers);
    }
}

TEST(RateHeaders, AResetGoesWithItsOwnCount) {
    EXPECT_EQ(allowance_of({{"x-ratelimit-remaining-requests", "40"},
                            {"x-ratelimit-reset-requests", "2h"},
                            {"x-ratelimit-remaining-tokens", "0"},
                            {"x-ratelimit-reset-tokens", "6s"}}),
              (Allowance{0, 6s}));
}

TEST(RateHeaders, ASuccessMayAskForAWait) {
    EXPECT_EQ(allowance_of({{"retry-after", "2"}}), (Allowance{0, 2s}));
}

TEST(RateHeaders, NonsenseIsIgnored) {
    EXPECT_FALSE(allowance_of({}));
    EXPECT_FALSE(allowance_of({{"ratelimit", ";;r=,=t"}}));
    EXPECT_FALSE(allowance_of({{"x-ratelimit-remaining", "-1"}, {"x-ratelimit-reset", "5"}}));
    EXPECT_FALSE(allowance_of({{"x-ratelimit-remaining", "0"}, {"x-ratelimit-reset", "soon"}}));
}

}  // namespace
}  // namespace pdftx::net
