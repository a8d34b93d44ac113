// A sentence must be translated whole, even when a column's end, a page's end or a formula interrupts it.
#pragma once

#include <span>
#include <vector>

#include "layout/paragraph.hpp"

namespace pdftx::layout {

/// The paragraphs that hold one run of text, as ascending indices.
using Passage = std::vector<std::size_t>;

/// Puts each of a document's paragraphs, given in reading order, into exactly one passage.
std::vector<Passage> find_passages(std::span<const Paragraph> paragraphs);

/// Adds the spans of the next line, or of the next part of a passage, with the space or hyphen that the break hid.
void append_across_break(std::vector<Span>& spans, std::vector<Span> next, bool is_inside_word = false);

/// Decides each `line_end_hyphen` by how the rest of the document spells the word.
void resolve_hyphens(std::span<std::vector<Span>> texts);

}  // namespace pdftx::layout
