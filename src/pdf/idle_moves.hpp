#pragma once

#include <string>
#include <string_view>

namespace pdftx::pdf {

/// Erased text leaves its moves behind. Drops those that no glyph follows, which changes nothing that is shown.
std::string without_idle_moves(std::string_view content);

}  // namespace pdftx::pdf
