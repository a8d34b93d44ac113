#pragma once

#include <optional>

#include "pdftx/net/clock.hpp"
#include "pdftx/net/http.hpp"

namespace pdftx::net {

/// From `retry-after-ms` or `Retry-After`, as a number or a date; never negative.
std::optional<Duration> requested_wait(const Response& response);

}  // namespace pdftx::net
