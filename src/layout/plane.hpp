// What the passes work on. A plane is all the text of a page that runs one way, turned upright and, when it
// reads right to left, mirrored: so no pass needs to know about rotation or direction.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "layout/box_index.hpp"
#include "layout/measures.hpp"
#include "layout/paragraph.hpp"

namespace pdftx::layout {

struct Letter {
    enum class Kind : char { text, literal, inset };

    const pdf::Glyph* glyph = nullptr;
    std::uint32_t number = 0;  ///< In the page's glyphs.
    char32_t first = 0;        ///< Its first character; 0 if it is unreadable.
    char32_t accent = 0;       ///< A combining mark that was drawn as a glyph of its own.
    double x0 = 0;
    double x1 = 0;
    double baseline = 0;
    double size = 0;
    Kind kind = Kind::text;
    bool bold = false;
    bool beside_space = false;  ///< A space glyph was drawn just before or after it.
    bool starts_word = false;
    bool script = false;  ///< Raised or lowered.
    bool underline = false;
    bool struck = false;
    bool is_drop_cap = false;
    bool has_ruby = false;
    std::uint32_t ground = ~0U;  ///< The shape that highlights it, or is its shadow or outline.

    [[nodiscard]] Rect box() const { return {x0, baseline - ascent * size, x1, baseline + descent * size}; }
};

struct Line {
    std::vector<Letter> letters;  ///< By ascending x.
    Rect box;
    double baseline = 0;
    double size = 0;
    std::vector<std::uint32_t> bars;         ///< Shapes that belong to its formulas.
    std::vector<std::uint32_t> decorations;  ///< Its underlines.
    std::vector<Letter> leader;
    bool is_marker = false;
    bool follows_marker = false;
    bool is_running = false;  ///< It is among long lines whose sentences run on.
    std::string_view rule;    ///< What joined it to the line above, or parted them.
    bool is_unsure = false;

    /// Takes the baseline and size of most of the letters.
    static Line of(std::vector<Letter> letters);

    /// Moves the letters from `index` on to a new line.
    Line split_off(std::size_t index);

    [[nodiscard]] std::u32string text() const;
    [[nodiscard]] std::span<const Letter> first_word() const;
};

/// One paragraph's lines, or a stack of lines not yet cut into paragraphs: numbers in `Plane::lines`.
using Block = std::vector<std::uint32_t>;

struct Plane {
    static constexpr std::uint32_t none = ~0U;

    const pdf::Page* page = nullptr;
    Matrix from_page;  ///< Includes the mirror.
    bool mirrored = false;
    bool vertical = false;
    Rect bounds;

    std::vector<Letter> letters;  ///< In paint order; emptied when they are joined into lines.
    std::vector<Line> lines;
    BoxIndex line_index;

    std::vector<pdf::Shape> shapes;   ///< The page's, with their boxes turned.
    std::vector<bool> shape_is_text;  ///< Underlines, fraction bars, highlights and icons.
    std::vector<std::uint32_t> icons;
    BoxIndex shape_index;
    std::vector<Rect> other_text;  ///< The letters of the other planes.

    /// Glyphs that share a letter's fate (spaces, accents, overprints), as a chain from glyph to glyph.
    std::vector<std::uint32_t> companion;

    void attach(std::uint32_t glyph, const Letter& owner);
    void set_lines(std::vector<Line> new_lines);

    /// Whether a rule that is no part of the text crosses `gap` from side to side, or from top to bottom.
    [[nodiscard]] bool has_horizontal_rule(const Rect& gap) const;
    [[nodiscard]] bool has_vertical_rule(const Rect& gap) const;

    /// The shapes of about a letter's size between two letters: an icon, or the key of a legend.
    [[nodiscard]] std::vector<std::uint32_t> things_between(const Letter& left, const Letter& right) const;

    /// The nearest other line on the same baseline, or null.
    [[nodiscard]] const Line* right_of(const Line& line, double reach) const;
    [[nodiscard]] const Line* left_of(const Line& line, double reach) const;
};

inline bool is_prose(const Letter& letter) {
    return letter.kind == Letter::Kind::text && is_letter(letter.first);
}

/// Whether the PDF's tags put two letters into different paragraphs or cells.
inline bool are_tagged_apart(const Letter& a, const Letter& b) {
    return a.glyph->block != b.glyph->block && a.glyph->block != 0 && b.glyph->block != 0;
}

/// Whether two type sizes look the same.
bool same_size(double a, double b);

std::u32string text_of(std::span<const Letter> letters);

/// Their numbers in the page's glyphs, with all that share their fate.
std::vector<std::uint32_t> glyphs_of(const Plane& plane, std::span<const Letter> letters);

/// Cuts letters into words.
std::vector<std::span<Letter>> words_of(std::span<Letter> letters);

}  // namespace pdftx::layout
