// Blocks of one style look alike across their page.
#pragma once

#include "typeset/column.hpp"

namespace pdftx::typeset {

/// Lowers scales so that blocks of one style have one size. One that is far smaller does not drag down the rest.
void share_sizes(std::span<Block> blocks);

/// The most leading for each block, in ems. One that is far tighter drags the rest only part of the way.
std::vector<Leading> shared_leadings(std::span<const Block> blocks);

}  // namespace pdftx::typeset
