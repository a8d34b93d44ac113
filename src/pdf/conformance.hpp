#pragma once

#include "pdf/edition.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {

class Xmp;

/// Removes each claim to a standard that the result may not meet. The source's own claims are taken on trust.
std::vector<Withdrawn::Claim> withdraw_standards(QPDF& file, const Edition& edition, Xmp& xmp);

}  // namespace pdftx::pdf
