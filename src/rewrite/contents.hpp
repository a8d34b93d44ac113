#pragma once

#include <vector>

#include "pdftx/layout/passage.hpp"
#include "pdftx/pdf/document.hpp"
#include "pdftx/rewrite/rewriter.hpp"
#include "wording.hpp"

namespace pdftx::rewrite {

/// All that is remembered of a source between reading it and writing its translation.
struct Contents {
    std::vector<layout::Paragraph> paragraphs;  ///< In reading order. Their spans have moved into `legends`.
    std::vector<layout::Passage> passages;
    std::vector<Legend> legends;          ///< One for each passage.
    std::vector<std::size_t> labels;      ///< Which of the document's labels are translated.
    std::vector<text::Segment> segments;  ///< One for each passage, then one for each label.
    std::string title;

    std::vector<int> scanned_pages;
    std::vector<int> unreadable_pages;
};

/// Throws FileError if there is no text to translate.
Contents read_contents(pdf::Document& source, const ReadOptions& options);

}  // namespace pdftx::rewrite
