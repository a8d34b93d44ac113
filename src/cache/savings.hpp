#pragma once

#include <cstdint>

namespace pdftx::cache {

/// Some look-ups, and what their hits would have cost.
struct Savings {
    std::int64_t hits = 0;
    std::int64_t misses = 0;  ///< Negative for misses that turned out to be hits.
    std::int64_t requests = 0;
    std::int64_t characters = 0;
};

}  // namespace pdftx::cache
