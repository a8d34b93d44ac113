// Puts the translation of one paragraph into the elements that held its source, in the order of the new words.
#pragma once

#include "pdf/page_edit.hpp"
#include "pdf/tag_tree.hpp"

namespace pdftx::pdf {

/// A piece that a drawing replaces, and what it said.
struct Slot {
    PieceId piece = unmarked;
    std::u32string text;
};

/// The piece of each of the drawing's marks. `annotations` are the page's.
std::vector<PieceId> tag_translation(TagTree& tree, const Drawing& drawing, std::span<const Slot> slots,
                                     std::span<const Object> annotations);

/// At the end if `known` is not there.
void insert_after(std::vector<TagTree::Kid>& kids, TagTree::Kid known, TagTree::Kid kid);

}  // namespace pdftx::pdf
