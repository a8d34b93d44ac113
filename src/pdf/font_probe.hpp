// Fonts are decoded by poppler, so that we carry no encoding tables or CMap mappings. Its public interface
// gives only a page's words, so we draw each code alone in a cell of a PDF made for the purpose, followed by a
// marker on a lower line. The cell's word is the code's text, and the marker's offset is its advance.
#pragma once

#include <span>

#include "pdf/font_table.hpp"

namespace pdftx::pdf {

/// Fills in the characters for each font's unknown codes. A code that draws nothing becomes a space.
void probe(const Library& library, std::span<FontEntry* const> fonts);

}  // namespace pdftx::pdf
