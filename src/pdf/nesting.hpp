#pragma once

#include <string>
#include <string_view>

namespace pdftx::pdf {

/// Mends what viewers forgive in a balanced content stream, without changing what it shows: q, Q and cm move out of
/// text objects, and marks that straddle a text object or a saved state go, unless they belong to a layer.
std::string strictly_nested(std::string_view content);

}  // namespace pdftx::pdf
