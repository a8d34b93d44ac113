#pragma once

#include <optional>

#include "net/http.hpp"
#include "net/verdict.hpp"

namespace pdftx::net {

/// From `retry-after-ms` or `Retry-After`, as a number or a date; never negative.
std::optional<Duration> requested_wait(const Response& response);

/// The tightest limit that `RateLimit`, `RateLimit-*`, `X-RateLimit-*` and their relatives state.
std::optional<Allowance> stated_allowance(const Response& response);

}  // namespace pdftx::net
