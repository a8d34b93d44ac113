// Rules and pictures are found on a coarse grid, by their edges, so that tinted or uneven paper is not taken for one.
#include <map>

#include "scan/paper.hpp"

namespace pdftx::scan {
namespace {

// In points.
constexpr double cell = 2;
constexpr double shortest_rule = 12;
constexpr double thickest_rule = 2 * cell;

/// A larger page gets larger cells.
constexpr double most_cells = 1'000'000;

/// In grey levels out of 255.
constexpr int least_edge = 70;

/// Fewer cells together are a speck of dust.
constexpr std::size_t smallest_mark = 10;

struct Grid {
    int columns = 0;
    int rows = 0;
    std::vector<bool> marked = std::vector<bool>(static_cast<std::size_t>(columns) * rows);

    [[nodiscard]] bool has(int column, int row) const {
        return column >= 0 && column < columns && row >= 0 && row < rows && marked[row * columns + column];
    }
};

Grid without_specks(Grid grid) {
    Grid kept{grid.columns, grid.rows};
    for (int start = 0; start < std::ssize(grid.marked); ++start) {
        std::vector<int> mark(grid.marked[start] ? 1 : 0, start);
        grid.marked[start] = false;
        for (std::size_t next = 0; next < mark.size(); ++next) {
            for (int around = 0; around < 9; ++around) {
                const int column = mark[next] % grid.columns + around % 3 - 1;
                const int row = mark[next] / grid.columns + around / 3 - 1;
                if (grid.has(column, row)) {
                    grid.marked[mark.emplace_back(row * grid.columns + column)] = false;
                }
            }
        }
        for (const int place : mark) {
            kept.marked[place] = mark.size() >= smallest_mark;
        }
    }
    return kept;
}

/// Each run of a row, joined to the same run in the row above.
std::vector<Rect> boxes_of(const Grid& grid) {
    std::vector<Rect> boxes;
    std::map<std::pair<int, int>, std::size_t> last_with_ends;
    for (int row = 0; row < grid.rows; ++row) {
        for (int begin = 0, end = 0; begin < grid.columns; begin = ++end) {
            while (grid.has(end, row)) {
                ++end;
            }
            if (end == begin) {
                continue;
            }
            std::size_t& box = last_with_ends.try_emplace({begin, end}, boxes.size()).first->second;
            if (box == boxes.size() || boxes[box].y1 < row) {
                box = boxes.size();
                boxes.emplace_back();
            }
            boxes[box].add(Rect{1.0 * begin, 1.0 * row, 1.0 * end, row + 1.0});
        }
    }
    return boxes;
}

/// A rule has clear paper along it. A strip of a picture's hatching or outline has more of the picture.
bool stands_clear(const Rect& cells, const Grid& grid) {
    // In cells: the nearest may be the rule's own ragged edge, or the other half of a double rule.
    constexpr int reach = 8;
    constexpr double most_marked = 0.25;
    const Rect around = cells.width() > cells.height() ? cells.grown(0, reach) : cells.grown(reach, 0);
    double marked = -cells.area();
    for (int row = static_cast<int>(around.y0); row < around.y1; ++row) {
        for (int column = static_cast<int>(around.x0); column < around.x1; ++column) {
            marked += grid.has(column, row) ? 1 : 0;
        }
    }
    return marked <= most_marked * (around.area() - cells.area());
}

}  // namespace

bool Paper::has_edge(const Rect& area) const {
    int darkest = 255;
    int lightest = 0;
    for_each_pixel(area.grown(pixel_ / 2, pixel_ / 2), [&](double x, double y) {
        const int grey = at(x, y).grey();
        darkest = std::min(darkest, grey);
        lightest = std::max(lightest, grey);
    });
    return lightest - darkest > least_edge;
}

std::vector<pdf::Shape> Paper::artwork(std::span<const Rect> words) const {
    const double side = std::max(cell, std::sqrt(bounds_.area() / most_cells));
    const Matrix from_grid{side, 0, 0, side, bounds_.x0, bounds_.y0};
    Grid grid{static_cast<int>(bounds_.width() / side), static_cast<int>(bounds_.height() / side)};
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            grid.marked[row * grid.columns + column] =
                has_edge(from_grid.apply(Rect{1.0 * column, 1.0 * row, column + 1.0, row + 1.0}));
        }
    }
    for (const Rect& word : words) {
        const Rect cells = from_grid.inverse().apply(word.clipped(bounds_));
        for (int row = static_cast<int>(std::lround(cells.y0)); row < std::min<long>(std::lround(cells.y1), grid.rows);
             ++row) {
            for (int column = static_cast<int>(std::lround(cells.x0));
                 column < std::min<long>(std::lround(cells.x1), grid.columns); ++column) {
                grid.marked[row * grid.columns + column] = false;
            }
        }
    }
    std::vector<pdf::Shape> shapes;
    grid = without_specks(std::move(grid));
    for (const Rect& cells : boxes_of(grid)) {
        const Rect box = from_grid.apply(cells);
        const bool is_rule = std::min(box.width(), box.height()) <= thickest_rule &&
                             std::max(box.width(), box.height()) > shortest_rule && stands_clear(cells, grid);
        shapes.push_back({.kind = is_rule ? pdf::Shape::Kind::rule : pdf::Shape::Kind::sketch, .box = box});
    }
    return shapes;
}

}  // namespace pdftx::scan
