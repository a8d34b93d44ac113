#pragma once

#include "pdf/caption.hpp"
#include "typeset/font_set.hpp"

namespace pdftx::rewrite {

/// Sets the text of a note, button or choice as large as its box allows. Returns the share of its size that it kept.
double draw_caption(const pdf::Caption& caption, typeset::Shaper& shaper, typeset::FontSet& fonts,
                    pdf::Drawing& drawing);

}  // namespace pdftx::rewrite
