#include "layout/grid.hpp"

#include <algorithm>
#include <numeric>

namespace pdftx::layout {
namespace {

using Row = std::vector<std::size_t>;

/// In points: the boxes of two lines may overlap by this much.
constexpr double line_overlap = 2;

std::vector<Row> rows_of(std::span<const Rect> boxes, Row order) {
    std::ranges::stable_sort(order, {}, [boxes](std::size_t number) { return boxes[number].y0; });
    std::vector<Row> rows;
    double first_end = -Rect::far;
    for (const std::size_t number : order) {
        if (boxes[number].y0 > first_end - line_overlap) {
            rows.emplace_back();
            first_end = Rect::far;
        }
        rows.back().push_back(number);
        first_end = std::min(first_end, boxes[number].y1);
    }
    return rows;
}

/// The first column that a box overlaps, and the one after its last.
std::pair<std::ptrdiff_t, std::ptrdiff_t> span_of(const std::vector<Rect>& columns, const Rect& box) {
    return {std::ranges::lower_bound(columns, box.x0, {}, &Rect::x1) - columns.begin(),
            std::ranges::upper_bound(columns, box.x1, {}, &Rect::x0) - columns.begin()};
}

/// Narrow boxes come first, so that one which spans columns cannot merge them.
std::vector<Rect> columns_of(std::span<const Rect> boxes, Row order) {
    std::ranges::stable_sort(order, {}, [boxes](std::size_t number) { return boxes[number].width(); });
    std::vector<Rect> columns;
    for (const std::size_t number : order) {
        const auto [begin, end] = span_of(columns, boxes[number]);
        if (begin == end) {
            columns.insert(columns.begin() + begin, boxes[number]);
        } else if (begin + 1 == end) {
            columns[begin].add(boxes[number]);
        }
    }
    return columns;
}

/// A heading at the left and figures at the right of one column need not overlap, but never share a row.
std::vector<Rect> merge_strangers(const std::vector<Rect>& columns, std::span<const Rect> boxes,
                                  const std::vector<Row>& rows) {
    std::vector<std::ptrdiff_t> neighbour(columns.size(), -1);  // The nearest column before it that shares a row.
    for (const Row& row : rows) {
        std::vector<std::ptrdiff_t> used;
        for (const std::size_t number : row) {
            used.push_back(span_of(columns, boxes[number]).first);
        }
        std::ranges::sort(used);
        for (std::size_t at = 1; at < used.size(); ++at) {
            neighbour[used[at]] = std::max(neighbour[used[at]], used[at - 1] < used[at] ? used[at - 1] : -1);
        }
    }
    std::vector<Rect> merged;
    for (std::ptrdiff_t column = 0, start = 0; column < std::ssize(columns); ++column) {
        if (column == 0 || neighbour[column] >= start) {
            merged.emplace_back();
            start = column;
        }
        merged.back().add(columns[column]);
    }
    return merged;
}

}  // namespace

Grid grid_of(std::span<const Rect> boxes) {
    Row order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Row> rows = rows_of(boxes, order);
    const std::vector<Rect> columns = merge_strangers(columns_of(boxes, order), boxes, rows);
    Grid grid;
    for (Row& row : rows) {
        std::ranges::stable_sort(row, {}, [&](std::size_t number) { return span_of(columns, boxes[number]).first; });
        std::vector<GridCell>& cells = grid.emplace_back();
        std::ptrdiff_t filled = 0;
        for (const std::size_t number : row) {
            const auto [begin, end] = span_of(columns, boxes[number]);
            if (begin >= filled) {
                cells.resize(cells.size() + (begin - filled));
                cells.push_back({.columns = static_cast<int>(end - begin)});
                filled = end;
            }
            cells.back().boxes.push_back(number);
        }
        cells.resize(cells.size() + (std::ssize(columns) - filled));
    }
    return grid;
}

}  // namespace pdftx::layout
