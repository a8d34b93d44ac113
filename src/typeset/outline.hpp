#pragma once

#include "pdf/page_edit.hpp"
#include "typeset/fonts.hpp"

namespace pdftx::typeset {

/// A glyph as a filled shape, which is seen but is not text. `matrix` takes its ems to the page.
pdf::Figure outline_of(const Face& face, std::uint32_t glyph, const Matrix& matrix, pdf::InkId ink);

}  // namespace pdftx::typeset
