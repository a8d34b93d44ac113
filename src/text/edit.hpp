// Questions about segments, and ways to take them apart and put them together.
#pragma once

#include <vector>

#include "text/segment.hpp"

namespace pdftx::text {

/// Letters of any script. A segment without one has nothing to translate.
std::size_t count_letters(const Segment& segment);

bool has_styles(const Segment& segment);

/// The placeholders' numbers, sorted, repeats included.
std::vector<int> placeholders_of(const Segment& segment);

void append(Segment& segment, const Piece& piece);

Segment without_styles(const Segment& segment);

/// Every run of white space and control characters becomes one space, and none is left at the ends.
/// No-break and ideographic spaces stay.
Segment with_tidy_spaces(const Segment& segment);

/// The two halves, cut at the sentence end nearest the middle. A very long sentence is cut between words; a short
/// one gives no parts.
std::vector<Segment> cut_in_two(const Segment& segment);

/// Each placeholder, and each stretch between them, as a segment of its own.
std::vector<Segment> cut_at_placeholders(const Segment& segment);

}  // namespace pdftx::text
