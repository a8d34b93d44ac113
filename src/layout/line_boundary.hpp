// Whether a block ends between two lines of a stack, judged by those lines and what is next to them.
#pragma once

#include "layout/plane.hpp"

namespace pdftx::layout {

struct Boundary {
    bool is_break = true;
    std::string_view rule;  ///< Its name, for `inspect`.
    int outweighs = 0;      ///< So many cells may start beside the lower line, and the lines still belong together.
    bool is_unsure = false;
};

/// Of the boundary above `stack[index]`, in a block that began at `stack[start]`.
Boundary judge_boundary(const Plane& plane, const Block& stack, std::size_t start, std::size_t index);

}  // namespace pdftx::layout
