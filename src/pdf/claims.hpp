#pragma once

#include "pdf/edition.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// Removes what the source says of itself that is untrue of a translation: its tags, its XMP packet (which holds
/// the PDF/A and PDF/UA claims and the old title), its signatures, and XFA, which would show the old text.
Withdrawn update_claims(QPDF& file, const Edition& edition);

}  // namespace pdftx::pdf
