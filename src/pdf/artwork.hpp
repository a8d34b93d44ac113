// Finds the long stretches of a content stream that only draw, and would draw the same from within a form.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace pdftx::pdf {

struct Artwork {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string operations;       ///< One a line.
    std::string aftermath;        ///< Sets the graphics state that they leave behind, which a form would undo.
    std::set<std::string> names;  ///< Of the resources that they may use.
    Rect bounds;                  ///< Generous.
};

std::vector<Artwork> find_artwork(std::string_view content);

}  // namespace pdftx::pdf
