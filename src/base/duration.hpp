#pragma once

#include <chrono>

#include <fmt/core.h>

namespace pdftx {

/// "45s", "3m 05s", "2h 10m".
inline std::string format_duration(std::chrono::seconds duration) {
    const std::chrono::hh_mm_ss time(duration);
    if (time.hours().count() > 0) {
        return fmt::format("{}h {:02}m", time.hours().count(), time.minutes().count());
    }
    if (time.minutes().count() > 0) {
        return fmt::format("{}m {:02}s", time.minutes().count(), time.seconds().count());
    }
    return fmt::format("{}s", time.seconds().count());
}

}  // namespace pdftx
