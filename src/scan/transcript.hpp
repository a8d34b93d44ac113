// The words of a scan, set as an ordinary page for the layout to read, and tied to the pixels that they stand for.
#pragma once

#include "layout/paragraph.hpp"
#include "pdf/document.hpp"
#include "scan/paper.hpp"

namespace pdftx::scan {

class Transcript {
public:
    /// `file` and `raster` must outlive it.
    Transcript(pdf::Document& file, const pdf::Raster& raster, const Straightened& words);

    /// Their `print` has covers, and those of `own_glyphs` of the page that stand where they do.
    [[nodiscard]] std::vector<layout::Paragraph> paragraphs(const pdf::Page& page,
                                                            const std::vector<bool>& own_glyphs) const;

private:
    struct Printed {
        Rect extent;  ///< Up to the next word.
        Rect own;     ///< Its own ink.
        Palette palette;
    };

    void add_row(const Row& row, std::span<const Palette> palettes, std::size_t bold_words);
    void add_glyphs(const Word& word, double start, double end, pdf::InkId ink, bool is_bold);
    [[nodiscard]] pdf::InkId ink_of(const pdf::Rgb& colour) const;
    [[nodiscard]] pdf::InkId text_ink(std::span<const Printed> words) const;
    void trace_marks(layout::Inset& inset) const;
    [[nodiscard]] std::vector<pdf::Figure> covers_of(const std::vector<std::uint32_t>& words) const;

    pdf::Document& file_;
    Paper paper_;
    Matrix to_page_;
    pdf::Page page_;  ///< Turned over, so that y runs up. A glyph's code is its number.
    std::vector<Printed> words_;
    std::vector<std::uint32_t> word_of_glyph_;
};

}  // namespace pdftx::scan
