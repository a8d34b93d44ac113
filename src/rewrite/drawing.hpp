#pragma once

#include "rewrite/flow.hpp"
#include "typeset/font_set.hpp"

namespace pdftx::rewrite {

/// Adds to `edit` all that replaces one paragraph: its erasure, its new text, underlines, leader and links.
void replace_paragraph(const layout::Paragraph& place, const Flow& flow, const typeset::Setting& setting,
                       typeset::FontSet& fonts, pdf::PageEdit& edit);

}  // namespace pdftx::rewrite
