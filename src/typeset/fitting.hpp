// Fits shaped text into a paragraph's place. It first uses free space, then tightens the leading, then shrinks.
#pragma once

#include <vector>

#include "layout/paragraph.hpp"
#include "typeset/shaper.hpp"

namespace pdftx::typeset {

/// Clusters of a text.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct PlacedCluster {
    std::size_t cluster = 0;
    Point origin;             ///< Its left end on the baseline, in the paragraph's plane.
    double width = 0;         ///< With what justification added.
    bool hyphenated = false;  ///< A hyphen follows it, beyond its width.
};

struct Setting {
    std::vector<PlacedCluster> clusters;  ///< Line by line, from left to right.
    std::size_t end = 0;                  ///< The first cluster that was not set.
    double scale = 1;
};

/// Scales are multiples of one over this.
constexpr int scale_steps = 50;

enum class Density { natural, tight, hyphenated };

struct Height {
    double block = 0;
    double between_lines = 0;
};

/// What the range takes in a room without a floor.
Height height_of(const ShapedText& text, Range range, const layout::Paragraph& place, double scale, Density density);

/// The largest scale, at most 1, at which the range fits the paragraph's room.
double largest_scale(const ShapedText& text, Range range, const layout::Paragraph& place);

/// The leading that a paragraph would take by itself.
struct Leading {
    double ems = 0;
    std::size_t line_count = 0;
};

Leading own_leading(const ShapedText& text, Range range, const layout::Paragraph& place, double scale);

/// Sets the whole range. When the text goes on elsewhere, up to `more`, its last line is filled from there.
/// Leading opens no further than `most_leading`, in ems.
Setting set(const ShapedText& text, Range range, std::size_t more, const layout::Paragraph& place, double scale,
            double most_leading = Rect::far);

/// The break that comes closest to leaving `share` of the range's width before it.
std::size_t break_near(const ShapedText& text, Range range, double share);

}  // namespace pdftx::typeset
