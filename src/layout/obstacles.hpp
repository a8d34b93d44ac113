// What a translation must keep clear of.
#pragma once

#include "layout/plane.hpp"

namespace pdftx::layout {

// The clearance kept from other text, and from anything drawn.
constexpr double text_clearance = 0.8;
constexpr double drawn_clearance = 0.3;
constexpr double clearance_below_text = 0.45;
constexpr double clearance_below_drawn = 0.12;

struct Obstacle {
    Rect box;
    int paragraph = -1;
    const pdf::Shape* shape = nullptr;
};

/// The plane's lines come first, under their own numbers; then other text, fields and shapes.
std::vector<Obstacle> obstacles_of(const Plane& plane, const std::vector<Block>& blocks);

/// The page within its margins.
Rect text_area(const Plane& plane);

}  // namespace pdftx::layout
