#include "layout/obstacles.hpp"

namespace pdftx::layout {
namespace {

/// A page with fewer letters, such as a slide, does not show its right margin: it is taken to match the left.
constexpr std::size_t sparse_page = 500;

}  // namespace

std::vector<Obstacle> obstacles_of(const Plane& plane, const std::vector<Block>& blocks) {
    std::vector<Obstacle> obstacles;
    for (const Line& line : plane.lines) {
        obstacles.push_back({line.box});
    }
    for (std::size_t number = 0; number < blocks.size(); ++number) {
        for (const std::uint32_t line : blocks[number]) {
            obstacles[line].paragraph = static_cast<int>(number);
        }
    }
    for (const Rect& letter : plane.other_text) {
        obstacles.push_back({letter});
    }
    for (const pdf::Annotation& annotation : plane.page->annotations) {
        if (annotation.is_field) {
            obstacles.push_back({plane.from_page.apply(annotation.box)});
        }
    }
    for (std::size_t number = 0; number < plane.shapes.size(); ++number) {
        if (!plane.shape_is_text[number]) {
            obstacles.push_back({plane.shapes[number].box, -1, &plane.shapes[number]});
        }
    }
    return obstacles;
}

Rect text_area(const Plane& plane) {
    Rect area;
    std::size_t letters = plane.other_text.size();
    for (const Line& line : plane.lines) {
        area.add(line.box);
        letters += line.letters.size();
        for (const Letter& dot : line.leader) {
            area.add(dot.box());
        }
    }
    const Rect& page = plane.bounds;
    const Rect opposite = Matrix{-1, 0, 0, -1, page.x0 + page.x1, page.y0 + page.y1}.apply(area);
    area.y1 = std::max(area.y1, opposite.y1);
    if (letters < sparse_page) {
        area.add(Rect{opposite.x0, area.y0, opposite.x1, area.y1});
    }
    for (const Rect& letter : plane.other_text) {
        area.add(letter);
    }
    return area.clipped(page);
}

}  // namespace pdftx::layout
