// Between a passage's spans and the segment that a service sees.
#pragma once

#include <span>
#include <vector>

#include "layout/paragraph.hpp"
#include "text/segment.hpp"

namespace pdftx::rewrite {

/// Stands in a passage's spans for a display formula that interrupts it, and stays where it is on the page.
inline layout::Span formula_break() {
    return {.kind = layout::Span::Kind::inset};
}

inline bool is_formula_break(const layout::Span& span) {
    return span.kind == layout::Span::Kind::inset && span.insets.empty();
}

/// What the numbers in a segment stand for.
struct Legend {
    std::vector<layout::Style> styles;            ///< The paragraph's own comes first.
    std::vector<std::vector<layout::Span>> kept;  ///< For placeholder 1, 2, …
};

text::Segment to_segment(std::vector<layout::Span> spans, const layout::Style& own_style, Legend& legend);

/// What was set in capitals is set in them again.
void match_capitals(const text::Segment& source, std::vector<layout::Span>& translation, const std::string& language);

/// Placeholders that the translation lacks are put at its end, so that no formula is ever lost.
std::vector<layout::Span> to_spans(const text::Segment& translation, const Legend& legend);

}  // namespace pdftx::rewrite
