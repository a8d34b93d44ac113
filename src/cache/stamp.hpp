#pragma once

#include <optional>
#include <string>

namespace pdftx::cache {

/// What the file system says of a file that changes when its contents do. The device is left out, since its number
/// can differ after a restart.
struct Stamp {
    /// Nothing for a file that cannot be reached.
    static std::optional<Stamp> of(const char* path);

    std::string text;
    /// False while the file is so fresh that another write could fall in the same tick of the file system's clock.
    bool is_settled = false;
};

}  // namespace pdftx::cache
