// The title, bookmarks, comments and other texts outside the pages. One that repeats a heading takes that heading's
// translation, so the two agree and are paid for once.
#pragma once

#include "rewrite/contents.hpp"
#include "rewrite/label_text.hpp"
#include "typeset/font_set.hpp"

namespace pdftx::rewrite {

/// Fills `contents.labels`, and adds a segment for each text that no passage has. Call it after the passages are made.
void add_labels(std::span<const pdf::Label> labels, std::span<const int> chosen_pages, int page_count,
                Contents& contents);

/// After the pages are edited, and before the fonts are embedded.
std::vector<Finding> write_labels(pdf::Document& file, const Contents& contents, Translations translations,
                                  typeset::Shaper& shaper, typeset::FontSet& fonts);

}  // namespace pdftx::rewrite
