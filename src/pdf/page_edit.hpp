// A change to one page. Numbers refer to the lists of the Page that was read.
#pragma once

#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "pdf/glyph_set.hpp"
#include "pdf/page.hpp"

namespace pdftx::pdf {

/// One glyph to draw.
struct Mark {
    FontId font = 0;
    Code code;
    double advance = 0;  ///< What the font gives this code at size 1; 0 places the next mark afresh.
    Matrix matrix;
    InkId ink = black_ink;
    double emboldening = 0;    ///< The width of a stroke around it, in its own colour.
    char32_t letter = 0;       ///< The first that it stands for.
    PieceId piece = unmarked;  ///< Where a glyph that is drawn again came from.
    int link = -1;             ///< The annotation that makes it a link.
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
    std::uint32_t after_glyph = on_top;   ///< Nothing that is painted before this may cover it.
    std::vector<std::uint32_t> replaces;  ///< The glyphs whose place in the text and in the tags it takes.
    int tag = -1;                         ///< Its entry in the outline, for when it replaces none.
};

/// An element for text that the source did not tag. It stands within the last one before it that is less deep.
struct NewTag {
    static constexpr std::string_view running_head = "/Artifact";

    std::string_view role;
    int depth = 0;
    int columns = 1;
    std::vector<GlyphSet::Run> glyphs;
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
    std::span<const NewTag> outline;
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
