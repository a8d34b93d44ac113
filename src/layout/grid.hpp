// The rows and columns of a table, from the boxes of what stands in it.
#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace pdftx::layout {

struct GridCell {
    std::vector<std::size_t> boxes;  ///< From the top down; none in an empty cell.
    int columns = 1;
};

/// Every row spans all columns.
using Grid = std::vector<std::vector<GridCell>>;

Grid grid_of(std::span<const Rect> boxes);

}  // namespace pdftx::layout
