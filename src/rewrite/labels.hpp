// The title and the bookmarks. One that repeats a heading takes that heading's translation, so the two agree and are
// paid for once.
#pragma once

#include "rewrite/contents.hpp"

namespace pdftx::rewrite {

/// "Microsoft Word - draft 3.doc", "paper.dvi", "final_v2", or an address: a title that no service should see.
bool is_a_file_name(std::string_view text);

enum class LabelChoice { all, those_on_the_pages };

/// Fills `contents.labels`, and adds a segment for each text that no passage has. Call it after the passages are made.
void add_labels(std::span<const std::string> texts, LabelChoice choice, Contents& contents);

void write_labels(pdf::Document& file, const Contents& contents, Translations translations);

}  // namespace pdftx::rewrite
