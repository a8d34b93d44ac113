// The title and the bookmarks. One that repeats a heading takes that heading's translation, so the two agree and are
// paid for once.
#pragma once

#include "rewrite/contents.hpp"
#include "typeset/font_set.hpp"

namespace pdftx::rewrite {

/// "Microsoft Word - draft 3.doc", "paper.dvi", "final_v2", or an address: a title that no service should see.
bool is_a_file_name(std::string_view text);

/// Fills `contents.labels`, and adds a segment for each text that no passage has. Call it after the passages are made.
void add_labels(std::span<const pdf::Label> labels, std::span<const int> chosen_pages, int page_count,
                Contents& contents);

std::vector<Finding> write_labels(pdf::Document& file, const Contents& contents, Translations translations,
                                  typeset::Shaper& shaper, typeset::FontSet& fonts);

}  // namespace pdftx::rewrite
