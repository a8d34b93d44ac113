#pragma once

#include "pdf/edition.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// Removes what the source says of itself that is untrue of a translation: its signatures and usage rights, claims to
/// standards that it may not meet, and XFA, which would show the old text. Records the translation in its metadata.
Withdrawn update_claims(QPDF& file, const Edition& edition);

}  // namespace pdftx::pdf
