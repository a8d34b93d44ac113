#include "layout/rows.hpp"

#include "layout/characters.hpp"

namespace pdftx::layout {

bool is_figure(const Line& line) {
    return (!line.is_marker || is_digit(line.letters.back().first)) &&
           std::ranges::any_of(line.letters, is_digit, &Letter::first) && std::ranges::none_of(line.letters, is_prose);
}

std::vector<const Line*> row_beside(const Plane& plane, const Line& line) {
    constexpr int most_cells = 4;  // On each side: a row shows itself by then.
    std::vector<const Line*> row;
    for (const auto step : {&Plane::left_of, &Plane::right_of}) {
        const Line* cell = &line;
        for (int count = 0; count < most_cells; ++count) {
            cell = (plane.*step)(*cell, row_reach * line.size);
            if (cell == nullptr || (cell->is_running && cell->box.width() > running_text * cell->size)) {
                break;
            }
            if (!cell->is_marker || (is_figure(*cell) && cell->box.x0 > line.box.x0)) {
                row.push_back(cell);
            }
        }
    }
    return row;
}

std::optional<Rect> ruled_cell(const Plane& plane, const Rect& box, double size) {
    const Rect reach = box.grown(running_text * size, running_text * size);
    const Point middle = box.centre();
    Rect cell = reach;
    for (const std::uint32_t number : plane.shape_index.touching(reach)) {
        const Rect& rule = plane.shapes[number].box;
        if (plane.shapes[number].kind != pdf::Shape::Kind::rule || plane.shape_is_text[number]) {
            continue;
        }
        if (rule.height() > rule.width() && rule.y0 <= middle.y && rule.y1 >= middle.y) {
            rule.x0 < middle.x ? cell.x0 = std::max(cell.x0, rule.x1) : cell.x1 = std::min(cell.x1, rule.x0);
        } else if (rule.width() > rule.height() && rule.x0 <= middle.x && rule.x1 >= middle.x) {
            rule.y0 < middle.y ? cell.y0 = std::max(cell.y0, rule.y1) : cell.y1 = std::min(cell.y1, rule.y0);
        }
    }
    const bool is_closed = cell.x0 > reach.x0 && cell.x1 < reach.x1 && cell.y0 > reach.y0 && cell.y1 < reach.y1;
    return is_closed ? std::optional(cell) : std::nullopt;
}

}  // namespace pdftx::layout
