#pragma once

#include "page_content.hpp"
#include "pdftx/pdf/document.hpp"

namespace pdftx::pdf {

/// See Document::render. Poppler gets a copy of this page alone, and so needs no password.
Raster render_page(const Library& library, QPDF& file, const Object& page, const PageContent& content, double dpi,
                   int rotation);

}  // namespace pdftx::pdf
