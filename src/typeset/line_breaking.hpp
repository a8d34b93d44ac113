#pragma once

#include <optional>
#include <vector>

#include "pdftx/typeset/fitting.hpp"

namespace pdftx::typeset {

/// One way of setting a paragraph.
struct Attempt {
    double scale = 1;
    double leading = 0;
    bool wide = false;  ///< Lines run to the edges of the room, not of the box.
};

struct SetLine {
    Range range;  ///< Without the spaces at its ends.
    double x0 = 0;
    double x1 = 0;
    double baseline = 0;
    double width = 0;
};

/// Fills lines greedily, however many it takes. Nothing if a word is too long for a line at a size still worth
/// shrinking from; below that, words are cut.
std::optional<std::vector<SetLine>> break_lines(const ShapedText& text, Range range, const layout::Paragraph& place,
                                                const Attempt& attempt);

}  // namespace pdftx::typeset
