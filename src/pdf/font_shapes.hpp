// What only the shapes of its glyphs show of a font.
#pragma once

#include <span>

#include "pdf/font_table.hpp"

namespace pdftx::pdf {

/// Measures the weight, slant and serifs of text fonts, and finds the fonts of symbols that pose as letters.
void look_at_shapes(const Library& library, std::span<FontEntry* const> fonts);

}  // namespace pdftx::pdf
