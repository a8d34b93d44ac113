#pragma once

#include <vector>

#include "layout/unread_glyphs.hpp"

namespace pdftx::layout {

/// For each glyph, whether it is in a line that runs down the page. Some producers set such lines letter by letter,
/// in a font meant for rows.
std::vector<bool> find_stacked_letters(const pdf::Page& page, const std::vector<Reading>& readings);

/// Where a vertical font's pen would stand for this glyph, in the glyph's own space: at the top of its middle.
Point top_of(const pdf::Glyph& glyph);

}  // namespace pdftx::layout
