// The passes, in the order in which find_paragraphs runs them. Each has a file of its own name.
// Thresholds in them are in ems of the text at hand unless they say otherwise.
#pragma once

#include "layout/plane.hpp"

namespace pdftx::layout {

/// Sorts the visible glyphs by the way they run. The plane with the most comes first.
std::vector<Plane> split_by_direction(const pdf::Page& page);

/// Joins letters into stretches with no wide gap, following the paint order, which keeps formulas together.
void join_letters(Plane& plane);

/// Joins stretches into lines, except across the gutter between columns or cells.
void join_across_gaps(Plane& plane);

/// Folds overprinted copies and loose accents into their letters, and finds spaces and scripts.
void find_words(Plane& plane);

/// Parts the headings of neighbouring columns of figures, and the labels of an axis.
void split_headings(Plane& plane);

/// Finds the highlights, shadows and icons that go with some words.
void claim_attachments(Plane& plane);

/// Cuts lines at vertical rules, leaders, blanks to fill in, changes of ground, and between the links of a menu.
void split_at_separators(Plane& plane);

/// Makes a drop cap the first letter of its paragraph.
void attach_drop_caps(Plane& plane);

/// Sets bullets, item numbers and footnote marks apart from their text.
void find_markers(Plane& plane);

/// The shape that stands before a line as its bullet.
std::optional<std::uint32_t> drawn_bullet_of(const Plane& plane, const Line& line);

/// Tells underlines, strike-throughs and fraction bars from the rules of the page.
void claim_rules(Plane& plane);

/// Marks what is not translated: formulas, code, addresses and bare numbers.
void mark_kept_text(Plane& plane);

/// Stacks lines of one size that follow each other closely.
std::vector<Block> stack_lines(const Plane& plane);

/// Cuts stacks where a paragraph, an item or a row ends.
std::vector<Block> cut_into_paragraphs(Plane& plane, const std::vector<Block>& stacks);

/// Whether there are words to translate, as there are not in a display formula, a listing or a number.
bool has_prose(const Plane& plane, const Block& block);

/// Column by column, from the top.
void sort_in_reading_order(const Plane& plane, std::vector<Block>& blocks);

/// A paragraph's box, leading, indent and alignment.
Paragraph measure(const Plane& plane, const Block& block);

/// A paragraph's text in logical order, with its styles and insets.
void read_spans(const Plane& plane, const Block& block, Paragraph& paragraph);

/// A line as it is drawn, measured from its left end on the baseline.
Inset as_drawn(const Plane& plane, const Line& line);

/// Tells cells, labels in figures and text in the page's margins from the body. `paragraphs` are those of `blocks`.
void find_roles(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs);

/// Shares out the free space. `paragraphs` are those of `blocks`.
void find_room(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs);

/// Groups the blocks into tables, figures and the like, and into columns within which they may move.
void find_regions(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs);

/// The lines that are in no block, and where each belongs.
std::vector<KeptText> find_kept_text(const Plane& plane, const std::vector<Block>& blocks,
                                     const std::vector<Paragraph>& paragraphs);

}  // namespace pdftx::layout
