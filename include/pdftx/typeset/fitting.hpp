// Fits shaped text into a paragraph's place. It first uses free space, then tightens the leading, then shrinks.
#pragma once

#include <vector>

#include "pdftx/layout/paragraph.hpp"
#include "pdftx/typeset/shaper.hpp"

namespace pdftx::typeset {

/// Clusters of a text.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct PlacedCluster {
    std::size_t cluster = 0;
    Point origin;      ///< Its left end on the baseline, in the paragraph's plane.
    double width = 0;  ///< With what justification added.
};

struct Setting {
    std::vector<PlacedCluster> clusters;  ///< Line by line, from left to right.
    std::size_t end = 0;                  ///< The first cluster that was not set.
    double scale = 1;
};

/// The largest scale, at most 1, at which the range fits the paragraph's room.
double largest_scale(const ShapedText& text, Range range, const layout::Paragraph& place);

/// Sets the whole range. When the text goes on elsewhere, up to `more`, its last line is filled from there.
Setting set(const ShapedText& text, Range range, std::size_t more, const layout::Paragraph& place, double scale);

/// The break that comes closest to leaving `share` of the range's width before it.
std::size_t break_near(const ShapedText& text, Range range, double share);

/// Lowers scales so that paragraphs of one style have one size. One that is far smaller does not drag down the rest.
void share_sizes(std::span<const layout::Paragraph* const> places, std::span<double> scales);

}  // namespace pdftx::typeset
