#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace pdftx::pdf {

constexpr double points_per_inch = 72;

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    [[nodiscard]] int grey() const { return (red + 2 * green + blue) / 4; }
    bool operator==(const Rgb&) const = default;
};

/// A page as a viewer shows it, without annotations.
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Rgb> pixels;  ///< Row by row, from the top left.
    double pixels_per_point = 1;
    Matrix to_page;  ///< From points, measured from the top left.
};

}  // namespace pdftx::pdf
