#pragma once

#include "typeset/column.hpp"

namespace pdftx::typeset {

/// Sets vertical blocks in rows, one under another, if their translation's script is never written downwards and
/// they are wide enough together. Returns their floor, which is `bottom` if they stay as they are.
double turn_upright(std::span<Block> blocks, double bottom);

}  // namespace pdftx::typeset
