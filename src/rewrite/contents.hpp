#pragma once

#include <map>
#include <vector>

#include "layout/passage.hpp"
#include "pdf/document.hpp"
#include "rewrite/rewriter.hpp"
#include "rewrite/wording.hpp"

namespace pdftx::rewrite {

using Translations = std::span<const std::optional<text::Segment>>;

/// A label that is translated, or one line of it.
struct Label {
    std::size_t index = 0;  ///< Among the document's labels.
    std::string number;     ///< "2.1 ", which stays before the words.
    std::size_t segment = 0;
};

/// Of the first label that needed a segment.
struct LabelOrigin {
    pdf::Label::Kind kind = pdf::Label::Kind::title;
    int page = -1;
};

/// All that is remembered of a source between reading it and writing its translation.
struct Contents {
    std::vector<layout::Paragraph> paragraphs;  ///< In reading order. Their spans have moved into `legends`.
    std::vector<layout::Passage> passages;
    std::vector<Legend> legends;                       ///< One for each passage.
    std::map<int, std::vector<pdf::NewTag>> outlines;  ///< Of the chosen pages that have text.
    std::vector<Label> labels;
    std::vector<LabelOrigin> origins;     ///< One for each segment after those of the passages.
    std::vector<text::Segment> segments;  ///< One for each passage, then those of labels that repeat no passage.
    std::string title;
    std::string why_empty;

    std::vector<int> scanned_pages;
    std::vector<int> unreadable_pages;
    bool had_ocr = false;
};

/// Throws FileError if there is no text to translate, unless it is the options that leave none.
Contents read_contents(pdf::Document& source, const ReadOptions& options);

/// Ends a sentence about pages that could not be read.
std::string ocr_advice(const Contents& contents);

std::string text_of(std::span<const layout::Span> spans);

}  // namespace pdftx::rewrite
