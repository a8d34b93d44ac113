#pragma once

#include "rewrite/flow.hpp"
#include "typeset/column.hpp"
#include "typeset/font_set.hpp"

namespace pdftx::rewrite {

/// Adds to `edit` all that replaces one paragraph: its erasure, its new text, and all that is attached to its words.
void replace_paragraph(const typeset::Block& block, const Flow& flow, const typeset::Setting& setting,
                       std::uint32_t after_glyph, typeset::FontSet& fonts, pdf::PageEdit& edit);

}  // namespace pdftx::rewrite
