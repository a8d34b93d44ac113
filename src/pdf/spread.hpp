// One wide page for an original and its translation. It keeps their /Rotate and /UserUnit, so each half is only
// shifted, and the appearance of an annotation needs no change.
#pragma once

#include "pdf/destinations.hpp"

namespace pdftx::pdf {

struct Spread {
    PagePlace original;
    PagePlace translated;
    Rect visible;  ///< What each half shows, before its shift.
    Object original_form;
    Object translated_form;
};

/// Widens `page`, with the original on the reader's left. Annotations are the caller's.
Spread make_spread(QPDF& file, const Object& original, Object page);

}  // namespace pdftx::pdf
