#pragma once

#include "layout/plane.hpp"

namespace pdftx::layout {

/// The nearest thing to one side of some text.
struct Wall {
    enum class Kind { page, text, drawn };

    double x = 0;
    Kind kind = Kind::page;
};

struct Walls {
    Wall left;
    Wall right;
};

/// What bounds `box` on either side: other text, a rule, a picture, the edge of a fill, or the page.
Walls find_walls(const Plane& plane, const Rect& box);

/// The part of a box that is surely ink, so that close neighbours do not count as overlapping.
Rect core_of(const Rect& box, double size);

}  // namespace pdftx::layout
