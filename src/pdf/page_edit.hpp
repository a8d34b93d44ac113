// A change to one page. Numbers refer to the lists of the Page that was read.
#pragma once

#include <limits>
#include <vector>

#include "pdf/page.hpp"

namespace pdftx::pdf {

/// One glyph to draw.
struct Mark {
    FontId font = 0;
    Code code;
    double advance = 0;  ///< What the font gives this code at size 1; 0 places the next mark afresh.
    Matrix matrix;
    InkId ink = black_ink;
    double emboldening = 0;  ///< The width of a stroke around it, in its own colour.
};

/// A filled outline.
struct Figure {
    struct Step {
        enum class Kind { move, line, curve };
        Kind kind = Kind::move;
        Point to;
        Point control1;
        Point control2;
    };

    std::vector<Step> steps;
    InkId ink = black_ink;
    double emboldening = 0;  ///< As for a mark.

    static Figure rectangle(const Rect& box, const Matrix& to_page, InkId ink);
};

struct Drawing {
    static constexpr std::uint32_t on_top = std::numeric_limits<std::uint32_t>::max();

    std::vector<Figure> figures;  ///< Painted first.
    std::vector<Mark> marks;
    Rect bounds;
    std::uint32_t after_glyph = on_top;  ///< Its place in the paint order.
};

/// A link, or an annotation that marks text, has one of these for each line that its words now stand on.
struct MovedLink {
    std::uint32_t annotation = 0;
    Rect box;
};

struct MovedShape {
    std::uint32_t shape = 0;
    Matrix move;  ///< In the page's space.
};

struct PageEdit {
    std::vector<std::uint32_t> erased_glyphs;
    std::vector<std::uint32_t> erased_shapes;
    std::vector<Drawing> drawings;
    std::vector<MovedLink> moved_links;
    std::vector<MovedShape> moved_shapes;
};

/// A subset font, ready to embed as a Type 0 font with two-byte codes.
struct FontProgram {
    struct Character {
        std::uint16_t code = 0;
        std::uint16_t glyph = 0;  ///< In `data`. A CFF program finds glyphs by their code instead.
        double advance = 0;
        std::u32string text;
    };

    std::string name;
    std::string data;
    bool is_cff = false;  ///< A bare CFF table; otherwise a TrueType file.
    bool bold = false;
    bool italic = false;
    std::vector<Character> characters;
};

}  // namespace pdftx::pdf
