#pragma once

#include <span>
#include <string_view>

namespace pdftx::config {

/// The name that `typed` is most likely a slip for, or a part of. Empty if none is near. Letter case is ignored.
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names);

}  // namespace pdftx::config
