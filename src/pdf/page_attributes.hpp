// What a page's dictionary says, with inheritance and the defaults that viewers assume.
#pragma once

#include "pdf/objects.hpp"

class QPDFPageLabelDocumentHelper;

namespace pdftx::pdf {

/// Its content streams, joined.
std::string page_data(const Object& page);

Rect visible_box(const Object& page);

/// Clockwise, from 0 to 3.
int quarter_turns(const Object& page);

/// An entry for /PageLabels that gives a page the label which it has now, or else its number.
Object label_of_page(QPDFPageLabelDocumentHelper& labels, long long index);

}  // namespace pdftx::pdf
