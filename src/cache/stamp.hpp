#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace pdftx::cache {

/// What the file system says of a file that changes when its contents do. The device is left out, since its number
/// can differ after a restart.
struct Stamp {
    enum class Links : std::uint8_t { followed, not_followed };

    /// Nothing for a file that cannot be reached.
    static std::optional<Stamp> of(const char* path, Links links = Links::followed);

    std::string text;
    /// False while the file is so fresh that another write could fall in the same tick of the file system's clock.
    bool is_settled = false;
    std::int64_t size = 0;
    std::chrono::nanoseconds modified{};  ///< Since 1970.
};

}  // namespace pdftx::cache
