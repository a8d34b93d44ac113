// Old text is taken out, never painted over. An erased glyph becomes the TJ number that moves the pen as far,
// so the glyphs that stay do not move.
#pragma once

#include <map>

#include "pdf/page_content.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

/// What becomes of the text that a page shows.
struct TextChanges {
    std::vector<bool> erased;                         ///< By glyph.
    std::vector<PieceId> pieces;                      ///< By glyph.
    std::map<std::uint32_t, std::string> insertions;  ///< Operators to run after a glyph, outside its text object.
};

/// The changes to the page's streams that take out what `edit` erases.
std::vector<Replacement> erase(const PageContent& content, const PageEdit& edit, const TextChanges& text);

}  // namespace pdftx::pdf
