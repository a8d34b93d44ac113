#pragma once

#include <optional>
#include <vector>

#include "typeset/fitting.hpp"

namespace pdftx::typeset {

/// One way of setting a paragraph.
struct Attempt {
    double scale = 1;
    double leading = 0;
    bool wide = false;               ///< Lines run to the edges of the room, not of the box.
    bool hyphenates_freely = false;  ///< To save space, and not only to mend a loose line.
    std::size_t last_line = 0;       ///< Counted from 1: the line that ends a column, and so must end a word.
};

struct SetLine {
    Range range;  ///< Without the spaces at its ends.
    double x0 = 0;
    double x1 = 0;
    double baseline = 0;
    double width = 0;  ///< With its hyphen.
    bool hyphenated = false;
};

/// Fills lines greedily, however many it takes. Nothing if a word is too long for a line at a size still worth
/// shrinking from; below that, words are cut.
std::optional<std::vector<SetLine>> break_lines(const ShapedText& text, Range range, const layout::Paragraph& place,
                                                const Attempt& attempt);

/// Gives a Han letter that stands alone on the last line a companion from the line before.
void avoid_lone_letter(const ShapedText& text, double scale, std::vector<SetLine>& lines);

}  // namespace pdftx::typeset
