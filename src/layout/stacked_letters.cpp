#include "layout/stacked_letters.hpp"

#include "base/unicode.hpp"
#include "layout/paragraph.hpp"

namespace pdftx::layout {
namespace {

// From one letter to the next in a line.
constexpr double shortest_step = 0.4;
constexpr double longest_step = 1.3;
constexpr double most_drift = 0.2;

/// Fewer letters under each other are a narrow cell's, unless the whole page is set that way.
constexpr std::size_t shortest_stack = 5;

bool is_wide(const pdf::Glyph& glyph) {
    return glyph.font->vertical || (glyph.text.size() == 1 && is_unspaced(glyph.text[0]));
}

Point step_between(const pdf::Glyph& from, const pdf::Glyph& to) {
    const Point there = (to.matrix * from.matrix.inverse()).apply(top_of(to));
    return {there.x - top_of(from).x, top_of(from).y - there.y};
}

bool is_below(const pdf::Glyph& upper, const pdf::Glyph& lower) {
    if (!is_wide(upper) || !is_wide(lower)) {
        return false;
    }
    const Point step = step_between(upper, lower);
    return std::abs(step.x) < most_drift && step.y > shortest_step && step.y < longest_step;
}

bool is_beside(const pdf::Glyph& left, const pdf::Glyph& right) {
    const Point step = step_between(left, right);
    return std::abs(step.y) < most_drift && step.x > 0;
}

}  // namespace

Point top_of(const pdf::Glyph& glyph) {
    return glyph.font->vertical ? Point{} : Point{glyph.advance / 2, han_ascent};
}

std::vector<bool> find_stacked_letters(const pdf::Page& page) {
    const std::vector<pdf::Glyph>& glyphs = page.glyphs;
    std::vector<bool> stacked(glyphs.size());
    std::size_t total = 0;
    for (std::size_t begin = 0, end = 1; begin < glyphs.size(); begin = end++) {
        while (end < glyphs.size() && is_below(glyphs[end - 1], glyphs[end])) {
            ++end;
        }
        for (std::size_t at = begin; at < end; ++at) {
            stacked[at] = glyphs[at].font->vertical || end - begin >= shortest_stack;
            total += stacked[at] ? 1 : 0;
        }
    }
    for (std::size_t at = 0; at < glyphs.size() && 2 * total > glyphs.size(); ++at) {
        const bool is_in_row = (at > 0 && is_beside(glyphs[at - 1], glyphs[at])) ||
                               (at + 1 < glyphs.size() && is_beside(glyphs[at], glyphs[at + 1]));
        stacked[at] = stacked[at] || (is_wide(glyphs[at]) && !is_in_row);
    }
    return stacked;
}

}  // namespace pdftx::layout
