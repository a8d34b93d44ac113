#pragma once

#include "pdf/bilingual.hpp"

namespace pdftx::pdf {

/// Removes all other pages, with their form fields and the links and bookmarks that lead to them. Pages keep their
/// labels.
void keep_only_pages(QPDF& file, std::span<const int> chosen, PairedPages& shown);

}  // namespace pdftx::pdf
