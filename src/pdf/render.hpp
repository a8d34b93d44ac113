#pragma once

#include "pdf/document.hpp"
#include "pdf/page_content.hpp"

namespace pdftx::pdf {

/// See Document::render. Poppler gets a copy of this page alone, and so needs no password.
Raster render_page(const Library& library, QPDF& file, const Object& page, const PageContent& content, double dpi,
                   int rotation);

}  // namespace pdftx::pdf
