// Shows what was found in a document.
#pragma once

#include "rewrite/contents.hpp"
#include "rewrite/provenance.hpp"

namespace pdftx::rewrite {

Provenance trace_segment(const Contents& contents, std::size_t segment);

/// Outlines each paragraph, tints its free room, and gives it the number of its segment, counting from 1.
void draw_boxes(pdf::Document& file, const Contents& contents);

}  // namespace pdftx::rewrite
