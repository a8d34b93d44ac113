// Old text is taken out, never painted over. An erased glyph becomes the TJ number that moves the pen as far,
// so the glyphs that stay do not move.
#pragma once

#include "pdf/page_content.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

/// The changes to the page's streams that take out what `edit` erases.
std::vector<Replacement> erase(const PageContent& content, const PageEdit& edit);

}  // namespace pdftx::pdf
