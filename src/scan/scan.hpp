// Pages whose words are in a picture. The words come from a hidden layer or from OCR, and are straightened into an
// ordinary page for the layout to read; the pixels say what else is on the page, and what colour the paper is.
#pragma once

#include "layout/paragraph.hpp"
#include "pdf/document.hpp"
#include "scan/recogniser.hpp"

namespace pdftx::scan {

enum class PageKind {
    ordinary,
    scan,        ///< A picture, with at most a stamp of real text.
    with_layer,  ///< A picture with hidden text in the place of its words.
    unreadable,  ///< It has text whose font gives no usable Unicode.
};

/// `found` is what the page's visible glyphs gave.
PageKind kind_of(const pdf::Page& page, const layout::PageLayout& found);

/// The paragraphs that a page which is not ordinary has in its picture. Without a recogniser, only a layer is read.
/// Takes those that turn out to be hidden under the picture out of `found`.
std::vector<layout::Paragraph> read_print(pdf::Document& file, const pdf::Page& page, layout::PageLayout& found,
                                          const Recogniser& recogniser);

}  // namespace pdftx::scan
