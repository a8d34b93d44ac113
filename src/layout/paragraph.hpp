// Paragraphs are measured in their own plane, where x runs along the lines and y runs down from line to line,
// however the text is turned on the page.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdf/page_edit.hpp"

namespace pdftx::layout {

/// How far a line's box reaches from its baseline, in ems.
constexpr double ascent = 0.78;
constexpr double descent = 0.22;

constexpr double plain_leading = 1.15;

/// How far the square of a Han letter reaches above the baseline.
constexpr double han_ascent = 0.88;

/// Stands for a hyphen that ended a line, which may or may not belong to the word.
constexpr char32_t line_end_hyphen = U'\u00AD';

struct Style {
    bool bold = false;
    bool italic = false;
    bool serif = true;
    bool monospace = false;
    bool narrow = false;
    bool light = false;
    bool underline = false;
    bool struck = false;
    double size = 1;  ///< Relative to the paragraph's.
    pdf::InkId ink = pdf::black_ink;
    std::optional<pdf::InkId> highlight;
    int link = -1;    ///< The annotation that makes these words a link.
    int marked = -1;  ///< The annotation by which a reader has highlighted them.
    int annotations_page = 0;

    bool operator==(const Style&) const = default;
};

/// Source glyphs that are drawn again as they were, measured from their left end on the baseline.
struct Inset {
    struct Bar {
        Rect box;
        pdf::InkId ink = pdf::black_ink;
    };

    /// A shape that can only be moved about its own page.
    struct Icon {
        int page = 0;
        std::uint32_t shape = 0;
        Matrix from_page;
    };

    std::vector<pdf::Mark> marks;
    std::vector<Bar> bars;
    std::vector<Icon> icons;
    double width = 0;
    double gap_before = 0;
};

struct Span {
    enum class Kind {
        words,
        literal,  ///< A number or an address, which is set in the new font.
        inset,    ///< A formula, code or a footnote mark: kept, in its own font.
    };

    Kind kind = Kind::words;
    std::u32string text;
    Style style;
    std::vector<Inset> insets;  ///< A line may break between them.
};

/// The dots that lead from a contents entry to its page number.
struct Leader {
    Inset dot;
    double last_x = 0;
    double pitch = 0;
    double baseline = 0;
};

/// What takes away a paragraph that was read from a picture of its page.
struct Print {
    std::vector<pdf::Figure> covers;    ///< Patches of the paper's colour.
    std::vector<std::uint32_t> glyphs;  ///< The page's hidden or unreadable ones, in the same place.
};

enum class Align { left, right, centre, justified };

enum class Role { body, header, table, figure, reference };

/// A bullet or a number, which moves with its item.
struct Marker {
    Inset drawn;
    Point origin;
    std::vector<std::uint32_t> glyphs;
};

enum class BlockKind { paragraph, heading, list_item, caption, label, cell, footnote, reference, authors };

/// A page is a tree: regions hold blocks, which hold lines.
struct Region {
    enum class Kind { column, table, figure, header, margin };

    Kind kind = Kind::column;
    std::size_t first = 0;  ///< Its first block among the page's, which names it.
    std::size_t last = 0;
    Rect box;  ///< For a column, the space that its blocks share.
};

struct SourceLine {
    Rect box;
    std::string_view rule;  ///< What joined it to the line above or, for a block's first, parted them.
};

struct Paragraph {
    std::vector<Span> spans;  ///< In logical order.
    Style style;              ///< That of most of its words.
    Role role = Role::body;
    BlockKind kind = BlockKind::paragraph;
    Region region;
    std::size_t place_in_page = 0;
    int tag = -1;  ///< Its entry in the page's outline.
    std::vector<SourceLine> lines;
    bool is_unsure = false;       ///< It may hold two rows of a table.
    bool near_page_edge = false;  ///< At the top or bottom, where a running head may stand.

    int page = 0;
    Matrix to_page;
    bool vertical = false;  ///< Letters stand upright in lines that run down the page.
    bool right_to_left = false;

    Rect box;
    Rect room;                  ///< `box` and the free space that it may grow into.
    std::vector<Rect> notches;  ///< Things that the text flows around.
    double size = 0;
    double first_baseline = 0;
    double leading = 0;  ///< 0 for a single line.
    double indent = 0;   ///< Of the first line against the others; negative when it hangs.
    int line_count = 0;
    Align align = Align::left;
    std::optional<Leader> leader;

    std::optional<Marker> marker;  ///< Only where the block may move.
    bool follows_marker = false;
    bool follows_formula = false;
    bool last_line_full = false;

    pdf::GlyphSet glyphs;  ///< What must be erased to replace it.
    std::vector<std::uint32_t> shapes;
    std::optional<Print> print;  ///< If set, `glyphs` and `shapes` are not the page's own.

    [[nodiscard]] bool is_running_text() const;
    [[nodiscard]] std::u32string text() const;
};

/// A line with no words to translate.
struct KeptText {
    enum class Kind { marker, cell, running_head, formula, code, other };

    Kind kind = Kind::other;
    std::optional<std::size_t> block;  ///< The one that it marks, shares a table with, or follows.
    Rect box;
    pdf::GlyphSet glyphs;
};

struct PageLayout {
    std::vector<Paragraph> paragraphs;  ///< In reading order, and only those with words to translate.
    std::vector<KeptText> kept;
    std::size_t visible_glyphs = 0;
    std::size_t unreadable_glyphs = 0;  ///< Text left alone because its font gives no Unicode.
};

PageLayout find_paragraphs(const pdf::Page& page);

/// The roles that only a whole document shows: running heads, by their repeating, and the list of references.
void find_document_roles(std::span<Paragraph> paragraphs);

}  // namespace pdftx::layout
