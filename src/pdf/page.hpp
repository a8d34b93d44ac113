// What a page shows, as plain values in the page's default user space. Lists are in paint order.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace pdftx::pdf {

/// Names a font of the document: one of the source's, or one added for the translation.
using FontId = std::uint32_t;

/// Names a way of painting in the document: colours, opacity, and whether text is filled or stroked.
using InkId = std::uint32_t;
constexpr InkId black_ink = 0;

/// Names content that stands in one place of the document's tags, or that is an artifact.
using PieceId = std::uint32_t;
constexpr PieceId unmarked = 0;
constexpr PieceId decoration = 2;

struct Font {
    FontId id = 0;
    std::string name;
    bool bold = false;
    bool italic = false;
    bool serif = true;
    bool monospace = false;
    bool narrow = false;
    bool light = false;
    bool maths = false;      ///< Or any other symbols.
    bool oversized = false;  ///< Big operators and brackets, whatever letters their codes spell.
    bool vertical = false;
    double em = 1;  ///< The height of the letters' em at size 1. Only Type 3 fonts differ from 1.
};

/// A character code as it stands in a string.
struct Code {
    std::uint32_t value = 0;
    std::uint8_t length = 1;

    auto operator<=>(const Code&) const = default;
};

struct Glyph {
    std::u32string text;  ///< Empty when the font gives no usable Unicode.
    Matrix matrix;        ///< From the font at size 1 to the page.
    double advance = 0;   ///< At size 1; downwards in a vertical font.
    const Font* font = nullptr;
    Code code;
    InkId ink = black_ink;
    InkId plain_ink = black_ink;  ///< `ink` without an outline of the same colour, which is how producers fake bold.
    bool white = false;
    bool invisible = false;   ///< Drawn with no ink, as in an OCR layer.
    std::uint32_t block = 0;  ///< The paragraph or cell that the PDF's tags put it in; 0 when untagged.
    PieceId piece = unmarked;

    [[nodiscard]] bool is_space() const { return text.size() == 1 && text[0] == U' '; }
};

struct Shape {
    enum class Kind {
        rule,     ///< A horizontal or vertical line.
        fill,     ///< A filled area.
        picture,  ///< An image or a gradient.
        stroke,   ///< A curve or a slanted line.
        sketch,   ///< A sliver of something in a scan.
    };

    Kind kind = Kind::rule;
    Rect box;
    InkId ink = black_ink;
    bool white = false;
    bool traces_glyph = false;  ///< The outline of the glyph painted last, which makes it bold.
    bool is_rectangle = false;
    bool opaque = false;              ///< It hides all that is under its box.
    bool faint = false;               ///< A small picture that is mostly transparent, as the shadow of some words is.
    bool erasable = false;            ///< It has a painting operator to itself.
    bool movable = false;             ///< And no clip holds it in its place.
    std::uint32_t glyphs_before = 0;  ///< How many of the page's glyphs are painted earlier.
};

struct Annotation {
    Rect box;
    bool is_link = false;
    bool is_field = false;
    std::vector<Rect> marked;  ///< The stretches of text that it highlights, underlines or strikes out.
};

struct Page {
    int index = 0;
    Rect box;                   ///< The visible part.
    int rotation = 0;           ///< Degrees clockwise, as displayed.
    std::vector<Glyph> glyphs;  ///< Without those that are clipped away or in a hidden layer.
    std::vector<Shape> shapes;
    std::vector<Annotation> annotations;  ///< One for each entry of /Annots.
};

}  // namespace pdftx::pdf
