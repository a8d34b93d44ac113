// A scan's pixels, addressed as its straightened words are.
#pragma once

#include <span>

#include "scan/word.hpp"

namespace pdftx::scan {

struct Palette {
    pdf::Rgb paper;
    pdf::Rgb ink;

    [[nodiscard]] int contrast() const { return std::abs(paper.grey() - ink.grey()); }
};

class Paper {
public:
    /// `raster` must outlive it.
    Paper(const pdf::Raster& raster, const Matrix& to_scan);

    [[nodiscard]] const Rect& bounds() const { return bounds_; }

    [[nodiscard]] Palette palette_of(const Word& word) const;

    /// From 0 to 1.
    [[nodiscard]] double ink_share(const Rect& area, const Palette& palette) const;

    /// All of a word's ink and its blur, short of any rule beside it.
    [[nodiscard]] Rect extent_of(const Word& word, const Palette& palette) const;

    /// The usual width of a word's upright strokes, in points; 0 if it has none.
    [[nodiscard]] double stem_width(const Word& word, const Palette& palette) const;

    /// The ink in an area, as strips.
    [[nodiscard]] std::vector<Rect> trace(const Rect& area, const Palette& palette) const;

    /// The rules and pictures: whatever shows outside the words.
    [[nodiscard]] std::vector<pdf::Shape> artwork(std::span<const Rect> words) const;

private:
    [[nodiscard]] pdf::Rgb at(double x, double y) const;
    [[nodiscard]] bool is_ink(double x, double y, const Palette& palette, double share_of_contrast) const;
    [[nodiscard]] bool has_edge(const Rect& area) const;

    template <typename Visit>
    void for_each_pixel(const Rect& area, const Visit& visit) const {
        const Rect inside = area.clipped(bounds_);
        for (int row = 0; (row + 0.5) * pixel_ < inside.height(); ++row) {
            for (int column = 0; (column + 0.5) * pixel_ < inside.width(); ++column) {
                visit(inside.x0 + (column + 0.5) * pixel_, inside.y0 + (row + 0.5) * pixel_);
            }
        }
    }

    const pdf::Raster& raster_;
    Matrix to_pixels_;
    double pixel_;  ///< Its side, in points.
    Rect bounds_;
};

}  // namespace pdftx::scan
