// A font's name and Unicode are claims; the shapes of its glyphs are facts. Poppler has FreeType draw them, so
// every kind of font and encoding is seen as a reader sees it.
#pragma once

#include <bitset>
#include <span>

#include "pdf/font_table.hpp"

namespace pdftx::pdf {

/// One glyph in black and white. Measures are in ems from its origin, with y up.
class GlyphPicture {
public:
    static constexpr int side = 100;
    static constexpr double pixels_per_em = 64;
    static constexpr Point origin{20, 75};  ///< In pixels from the top left.

    /// A stretch of ink along a horizontal line.
    struct Stroke {
        double left = 0;
        double width = 0;
    };

    void add_ink(int x, int y);

    [[nodiscard]] const Rect& bounds() const { return bounds_; }

    /// The leftmost one at this height. Its width is 0 if there is none.
    [[nodiscard]] Stroke first_stroke(double height) const;

    /// From 1 for the same shape in the same place, whatever its width, down to 0 and below for another.
    [[nodiscard]] double likeness(const GlyphPicture& other) const;

private:
    [[nodiscard]] std::vector<double> blurred() const;

    std::bitset<std::size_t{side} * side> ink_;
    Rect bounds_;
};

struct GlyphToDraw {
    Object font;  ///< Indirect, or else a dictionary that refers to nothing.
    Code code;
    double em = 1;
};

std::vector<GlyphPicture> draw_glyphs(const Library& library, std::span<const GlyphToDraw> glyphs);

}  // namespace pdftx::pdf
