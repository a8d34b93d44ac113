#include "layout/unread_glyphs.hpp"

#include "base/unicode.hpp"
#include "layout/box_index.hpp"
#include "layout/measures.hpp"
#include "layout/paragraph.hpp"

namespace pdftx::layout {
namespace {

/// Ruby is about half the size of its base, and its middle is within an em and a half of the base's.
constexpr double largest_ruby = 0.65;
constexpr double ruby_reach = 1.5;

bool is_kana(const pdf::Glyph& glyph) {
    return glyph.text.size() == 1 && glyph.text[0] >= U'ぁ' && glyph.text[0] <= U'ㄯ';
}

Rect square_of(const pdf::Glyph& glyph) {
    return glyph.matrix.apply(glyph.font->vertical ? Rect{-0.5, -1, 0.5, 0} : Rect{0, han_ascent - 1, 1, han_ascent});
}

/// The larger letter that this one stands above or to the right of.
std::optional<std::uint32_t> base_of(const pdf::Page& page, const BoxIndex& squares, const pdf::Glyph& small,
                                     bool is_vertical) {
    const Rect own = square_of(small);
    std::optional<std::uint32_t> nearest;
    double least = ruby_reach;
    for (const std::uint32_t number : squares.touching(own.grown(1.5 * own.width(), 1.5 * own.width()))) {
        const pdf::Glyph& glyph = page.glyphs[number];
        const Rect square = square_of(glyph);
        const Matrix to_glyph = glyph.matrix.inverse();
        const Point from = to_glyph.apply(square.centre());
        const Point to = to_glyph.apply(own.centre());
        const double distance = std::hypot(to.x - from.x, to.y - from.y);
        if (!glyph.text.empty() && is_unspaced(glyph.text[0]) && own.width() < largest_ruby * square.width() &&
            (is_vertical ? to.x - from.x : to.y - from.y) > 0.5 && distance < least) {
            nearest = number;
            least = distance;
        }
    }
    return nearest;
}

}  // namespace

std::vector<bool> find_covered_glyphs(const pdf::Page& page) {
    std::vector<bool> covered(page.glyphs.size());
    std::vector<pdf::Shape> covers;
    for (const pdf::Shape& shape : page.shapes) {
        // What lies under a picture of the whole page is a scan's text.
        const bool is_scan = shape.kind == pdf::Shape::Kind::picture && shape.box.area() > page.box.area() / 2;
        if (shape.opaque && shape.glyphs_before > 0 && shape.kind != pdf::Shape::Kind::rule && !is_scan) {
            covers.push_back(shape);
        }
    }
    const BoxIndex index = BoxIndex::of(covers);
    for (std::size_t number = 0; !covers.empty() && number < covers.back().glyphs_before; ++number) {
        const pdf::Glyph& glyph = page.glyphs[number];
        const double em = glyph.font->em;
        const Rect core = glyph.matrix.apply(Rect{glyph.advance / 4, em / 10, glyph.advance * 3 / 4, em / 2});
        covered[number] = std::ranges::any_of(index.touching(core), [&](std::uint32_t cover) {
            return covers[cover].glyphs_before > number && covers[cover].box.contains(core);
        });
    }
    return covered;
}

std::vector<Reading> find_readings(const pdf::Page& page) {
    const std::vector<pdf::Glyph>& glyphs = page.glyphs;
    if (std::ranges::none_of(glyphs, is_kana)) {
        return {};
    }
    std::vector<Rect> squares(glyphs.size());
    std::ranges::transform(glyphs, squares.begin(), square_of);
    const BoxIndex index(squares);
    int steps_down = 0;
    for (std::size_t number = 1; number < glyphs.size(); ++number) {
        const Point step = (glyphs[number].matrix * glyphs[number - 1].matrix.inverse()).origin();
        steps_down += !is_kana(glyphs[number]) ? 0 : std::abs(step.y) > std::abs(step.x) ? 1 : -1;
    }
    std::vector<Reading> readings;
    for (std::uint32_t begin = 0, end = 1; begin < glyphs.size(); begin = end++) {
        while (end < glyphs.size() && std::abs(squares[end].width() / squares[begin].width() - 1) < 0.1) {
            ++end;
        }
        // Small type with any other letter in it is text of its own.
        const auto run = std::span(glyphs).subspan(begin, end - begin);
        const bool is_all_kana = std::ranges::all_of(run, [](const auto& g) { return is_kana(g) || g.text == U" "; });
        for (std::uint32_t number = begin; is_all_kana && number < end; ++number) {
            if (const auto base = base_of(page, index, glyphs[number], steps_down > 0)) {
                readings.push_back({number, *base});
            }
        }
    }
    return readings;
}

}  // namespace pdftx::layout
