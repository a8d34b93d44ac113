// Text is shaped once. Fitting it is then only arithmetic on the widths of its clusters.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "typeset/fonts.hpp"

namespace pdftx::typeset {

class Hyphenator;

/// The lean of italics in a font that has none of its own, about a height in ems.
constexpr double slant = 0.2;
constexpr double slant_pivot = 0.35;

/// Text in one style or, when `text` is empty, a box that the caller will fill.
struct Run {
    std::u32string text;
    Typeface typeface;
    double size = 10;
    double box_width = 0;
    double gap_before = -1;  ///< When not negative, the line may break before this box, or else leaves this gap.
    bool verbatim = false;   ///< Never hyphenated.
};

struct ShapedGlyph {
    std::uint32_t id = 0;
    Point offset;        ///< From the cluster's origin, in ems, with y up.
    double advance = 0;  ///< The font's own, without kerning.
};

/// The smallest piece that cannot be broken: usually one letter and one glyph.
struct Cluster {
    enum class Break : char { never, allowed };

    const Face* face = nullptr;  ///< Null for a box or a gap.
    std::uint32_t run = 0;
    std::uint32_t text_begin = 0;
    std::uint32_t text_end = 0;
    std::uint32_t glyph_begin = 0;
    std::uint32_t glyph_end = 0;
    double width = 0;        ///< In points at full size.
    double size = 0;         ///< Likewise.
    std::uint8_t level = 0;  ///< Odd for right to left.
    Break after = Break::never;
    bool is_space = false;
    bool is_unspaced = false;
    bool may_hyphenate = false;
    bool is_slanted = false;     ///< Italic, in a face that is not.
    bool is_emboldened = false;  ///< Bold, in a face that is not.

    [[nodiscard]] double hyphen_width() const { return face->hyphen_advance * size; }
};

struct ShapedText {
    std::u32string text;
    std::vector<Cluster> clusters;  ///< In logical order.
    std::vector<ShapedGlyph> glyphs;
    bool right_to_left = false;
    double least_leading = 0;  ///< In ems: what its script needs for lines not to touch.
    double ideal_leading = 0;  ///< In ems: what it takes when there is room. 0 keeps the source's.
    std::shared_ptr<Hyphenator> hyphenator;
};

/// Use it from one thread at a time.
class Shaper {
public:
    Shaper(FontLibrary& fonts, FontChoice choice);
    ~Shaper();

    /// `vertical` picks the punctuation for lines that run down the page.
    ShapedText shape(std::span<const Run> runs, bool vertical = false);

    /// The characters met so far that no installed font has.
    [[nodiscard]] const std::set<char32_t>& missing() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pdftx::typeset
