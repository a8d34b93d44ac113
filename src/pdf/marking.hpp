#pragma once

#include <span>

#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// The appearance of a highlight, underline, squiggle or strike-out over these lines, which fill its /Rect.
/// `turns` are the quarter turns of the page.
Object draw_marking(QPDF& file, const Object& annotation, std::span<const Rect> lines, int turns);

}  // namespace pdftx::pdf
