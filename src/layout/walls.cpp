#include "layout/walls.hpp"

namespace pdftx::layout {

Rect core_of(const Rect& box, double size) {
    constexpr double fringe = 0.2;
    return box.grown(-std::min(fringe * size, box.width() / 3), -std::min(fringe * size, box.height() / 3));
}

Walls find_walls(const Plane& plane, const Rect& box) {
    constexpr double farthest = 40;  // In heights of the box: far enough, and the search stays local.
    Walls walls{{plane.bounds.x0}, {plane.bounds.x1}};
    const auto close_in = [&](double right_wall, double left_wall, Wall::Kind kind) {
        if (right_wall < walls.right.x) {
            walls.right = {right_wall, kind};
        }
        if (left_wall > walls.left.x) {
            walls.left = {left_wall, kind};
        }
    };
    const Rect core = core_of(box, box.height());
    const auto stop_at = [&](const Rect& other, Wall::Kind kind) {
        close_in(other.x0 >= core.x1 ? other.x0 : Rect::far, other.x1 <= core.x0 ? other.x1 : -Rect::far, kind);
    };
    const Rect band = core.grown(farthest * box.height(), 0);
    for (const std::uint32_t number : plane.line_index.touching(band)) {
        stop_at(plane.lines[number].box, Wall::Kind::text);
    }
    for (const std::uint32_t number : plane.shape_index.touching(band)) {
        const pdf::Shape& shape = plane.shapes[number];
        if (shape.white || plane.shape_is_text[number]) {
            continue;
        }
        if (shape.box.contains(core)) {
            close_in(shape.box.x1, shape.box.x0, Wall::Kind::drawn);
        } else {
            stop_at(shape.box, Wall::Kind::drawn);
        }
    }
    return walls;
}

}  // namespace pdftx::layout
