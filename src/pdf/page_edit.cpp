#include "pdf/page_edit.hpp"

#include <algorithm>

namespace pdftx::pdf {

Figure Figure::rectangle(const Rect& box, const Matrix& to_page, InkId ink) {
    Figure figure{.ink = ink};
    for (const Point corner : {Point{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}}) {
        figure.steps.push_back({figure.steps.empty() ? Step::Kind::move : Step::Kind::line, to_page.apply(corner)});
    }
    return figure;
}

std::vector<GlyphRun> runs_of(std::vector<std::uint32_t> glyphs) {
    if (!std::ranges::is_sorted(glyphs)) {
        std::ranges::sort(glyphs);
    }
    std::vector<GlyphRun> runs;
    for (const std::uint32_t glyph : glyphs) {
        (runs.empty() || runs.back().end < glyph ? runs.emplace_back(glyph) : runs.back()).end = glyph + 1;
    }
    return runs;
}

}  // namespace pdftx::pdf
