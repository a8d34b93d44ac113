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

/// A long reading pushes its letter's neighbours away, and some producers push the letter aside.
bool is_below(const pdf::Glyph& upper, const pdf::Glyph& lower, bool has_ruby) {
    if (!is_wide(upper) || !is_wide(lower)) {
        return false;
    }
    const Point step = step_between(upper, lower);
    return std::abs(step.x) < most_drift + (has_ruby ? 0.3 : 0) && step.y > shortest_step &&
           step.y < longest_step + (has_ruby ? 1 : 0);
}

bool is_beside(const pdf::Glyph& left, const pdf::Glyph& right) {
    const Point step = step_between(left, right);
    return std::abs(step.y) < most_drift && step.x > 0;
}

}  // namespace

Point top_of(const pdf::Glyph& glyph) {
    return glyph.font->vertical ? Point{} : Point{glyph.advance / 2, han_ascent};
}

std::vector<bool> find_stacked_letters(const pdf::Page& page, const std::vector<Reading>& readings) {
    std::vector<bool> is_ruby(page.glyphs.size());
    std::vector<bool> has_ruby(page.glyphs.size());
    for (const auto& [glyph, base] : readings) {
        is_ruby[glyph] = has_ruby[base] = true;
    }
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t number = 0; number < page.glyphs.size(); ++number) {
        if (!is_ruby[number]) {
            numbers.push_back(number);
        }
    }
    const auto glyph = [&](std::size_t at) -> const pdf::Glyph& { return page.glyphs[numbers[at]]; };
    std::vector<bool> stacked(page.glyphs.size());
    std::size_t total = 0;
    for (std::size_t begin = 0, end = 1; begin < numbers.size(); begin = end++) {
        while (end < numbers.size() &&
               is_below(glyph(end - 1), glyph(end), has_ruby[numbers[end - 1]] || has_ruby[numbers[end]])) {
            ++end;
        }
        for (std::size_t at = begin; at < end; ++at) {
            stacked[numbers[at]] = glyph(at).font->vertical || end - begin >= shortest_stack;
            total += stacked[numbers[at]] ? 1 : 0;
        }
    }
    for (std::size_t at = 0; at < numbers.size() && 2 * total > numbers.size(); ++at) {
        const bool is_in_row = (at > 0 && is_beside(glyph(at - 1), glyph(at))) ||
                               (at + 1 < numbers.size() && is_beside(glyph(at), glyph(at + 1)));
        stacked[numbers[at]] = stacked[numbers[at]] || (is_wide(glyph(at)) && !is_in_row);
    }
    return stacked;
}

}  // namespace pdftx::layout
