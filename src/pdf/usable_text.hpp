#pragma once

#include "pdf/font_table.hpp"

namespace pdftx::pdf {

/// Tidies the text of the codes just probed, and empties it where poppler could only guess, so that
/// garbage is never taken for words.
void keep_usable_text(FontEntry& font);

/// Leaves a font with false text only its spaces, so that its glyphs are kept as they are drawn.
void forget_false_text(FontEntry& font);

}  // namespace pdftx::pdf
