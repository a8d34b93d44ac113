// Fits a column, not a paragraph: its blocks spend its spare space, then their leading, then their size.
#pragma once

#include <span>

#include "typeset/fitting.hpp"

namespace pdftx::typeset {

/// A block's translation, and its place, which `arrange_column` moves.
struct Block {
    const ShapedText* text = nullptr;
    Range range;
    layout::Paragraph place;
    double scale = 1;
    bool has_moved = false;
};

/// Gives blocks that stand under each other the largest scale at which all end above `bottom`.
void scale_column(std::span<Block> blocks, double bottom);

/// Gives each its place at its scale, as near to the old one as the others allow.
void arrange_column(std::span<Block> blocks, double bottom);

}  // namespace pdftx::typeset
