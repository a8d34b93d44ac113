// What the appearances that we make for annotations have in common.
#pragma once

#include <span>

#include "pdf/ink_table.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// A grey, RGB or CMYK colour in a calibrated space, which PDF/A allows under any output intent. Otherwise black.
Colour calibrated(std::span<const double> components);

std::vector<double> numbers_in(const Object& array);

Object new_form(QPDF& file, std::string_view content, const Rect& box, const Object& resources);

}  // namespace pdftx::pdf
