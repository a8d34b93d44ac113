#pragma once

#include "pdf/objects.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

/// Fills the empty dictionary `font` with a Type 0 font whose text can be searched and copied.
void write_font(QPDF& file, Object font, const FontProgram& program);

}  // namespace pdftx::pdf
