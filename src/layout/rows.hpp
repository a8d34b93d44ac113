// What stands beside a line. Merging two rows of a table changes a fact, so this is asked before lines are joined.
#pragma once

#include <optional>

#include "layout/plane.hpp"

namespace pdftx::layout {

/// A number, or other data without a word.
bool is_figure(const Line& line);

/// The lines on the same baseline, outwards on either side until running text ends the row.
std::vector<const Line*> row_beside(const Plane& plane, const Line& line);

/// The box that rules draw around `box`, if they close it in on all four sides.
std::optional<Rect> ruled_cell(const Plane& plane, const Rect& box, double size);

}  // namespace pdftx::layout
