// Finds the place in the tag tree of all text on an edited page.
#pragma once

#include "pdf/page_content.hpp"
#include "pdf/page_edit.hpp"
#include "pdf/tag_tree.hpp"

namespace pdftx::pdf {

struct PageTags {
    std::vector<PieceId> of_glyphs;
    std::vector<std::vector<PieceId>> of_marks;  ///< For each drawing.
};

/// Text that the source tagged keeps its elements. Other text gets those of the edit's outline.
PageTags tag_page(TagTree& tree, const Object& page, const PageContent& content, const PageEdit& edit);

/// For a page that is not edited, in a file without tags: it becomes one element, read in the order of its content.
void tag_as_a_whole(QPDF& file, TagTree& tree, Object page, int index);

}  // namespace pdftx::pdf
