#pragma once

#include <vector>

#include "text/language.hpp"

namespace pdftx::translate {

/// The parts, put together, are the segment. None has fewer than `shortest` bytes, unless it is the only one. By
/// default that leaves out only what is more often an abbreviation or an item's number than a sentence.
std::vector<text::Segment> cut_into_sentences(const text::Segment& segment, const text::Language& language,
                                              std::size_t shortest = 12);

/// Without its full stop if it ends in one, and with one if it ends in a word. An engine that always gives one text the
/// same answer may give this another.
text::Segment with_other_ending(const text::Segment& sentence);

/// The translation of `with_other_ending(sentence)`, ending as the sentence does.
text::Segment with_ending_of(const text::Segment& sentence, text::Segment translation);

}  // namespace pdftx::translate
