#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// Blur, and the padding that presentation programs add, reach this far beyond the letters.
constexpr double shadow_reach = 1.6;

}  // namespace

void claim_shadows(Plane& plane) {
    for (Line& line : plane.lines) {
        const Rect reach = line.box.grown(shadow_reach * line.size, shadow_reach * line.size / 2);
        for (const std::uint32_t number : plane.shape_index.touching(line.box)) {
            const pdf::Shape& shape = plane.shapes[number];
            const bool is_right_under = shape.glyphs_before <= line.letters.front().number &&
                                        shape.box.y0 < line.box.centre().y && shape.box.y1 > line.baseline;
            if (shape.faint && is_right_under && reach.contains(shape.box) && !plane.shape_is_text[number]) {
                plane.shape_is_text[number] = true;
                line.decorations.push_back(number);
            }
        }
    }
}

}  // namespace pdftx::layout
