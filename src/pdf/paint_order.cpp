#include "pdf/paint_order.hpp"

namespace pdftx::pdf {
namespace {

const Show& show_of(const PageContent& content, std::uint32_t glyph) {
    return *std::ranges::upper_bound(content.shows, glyph, {}, &Show::end_glyph);
}

/// The first of the old glyphs that is painted as the last is: earlier ones may be a shadow. Then past any ground that
/// would cover the new text.
std::uint32_t earliest_glyph(const PageContent& content, const Drawing& drawing) {
    if (drawing.replaces.empty() || drawing.after_glyph == Drawing::on_top) {
        return drawing.after_glyph;
    }
    const std::vector<Glyph>& glyphs = content.page.glyphs;
    const std::uint32_t last = std::ranges::max(drawing.replaces);
    const std::uint32_t stream = show_of(content, last).place.stream;
    std::uint32_t first = last;
    for (const std::uint32_t glyph : drawing.replaces) {
        if (glyph < first && glyphs[glyph].ink == glyphs[last].ink && show_of(content, glyph).place.stream == stream) {
            first = glyph;
        }
    }
    const std::vector<Shape>& shapes = content.page.shapes;
    for (auto shape = std::ranges::upper_bound(shapes, first, {}, &Shape::glyphs_before);
         shape != shapes.end() && shape->glyphs_before <= drawing.after_glyph; ++shape) {
        if (shape->kind != Shape::Kind::rule && shape->box.touches(drawing.bounds)) {
            first = shape->glyphs_before;
        }
    }
    return first;
}

/// The first point after the glyph where no clip would cut the drawing.
const Anchor* find_anchor(const std::vector<Anchor>& anchors, std::uint32_t glyph, const Rect& bounds) {
    auto anchor = std::ranges::upper_bound(anchors, glyph, {}, &Anchor::glyphs_before);
    for (std::size_t tries = 0; anchor != anchors.end() && tries < Anchor::most_tried; ++anchor, ++tries) {
        if (anchor->clip.contains(bounds)) {
            return &*anchor;
        }
    }
    return nullptr;
}

}  // namespace

std::vector<Position> find_positions(const PageContent& content, const PageEdit& edit,
                                     const std::vector<bool>& erased) {
    std::vector<std::uint32_t> staying;
    for (std::uint32_t glyph = 0; glyph < erased.size(); ++glyph) {
        if (!erased[glyph] && !content.page.glyphs[glyph].is_space()) {
            staying.push_back(glyph);
        }
    }
    std::vector<Position> positions;
    for (const Drawing& drawing : edit.drawings) {
        Position& position = positions.emplace_back(positions.size(), earliest_glyph(content, drawing));
        position.anchor = find_anchor(content.anchors, position.after_glyph, drawing.bounds);
        const auto next = std::ranges::upper_bound(staying, position.after_glyph);
        if (next != staying.end() && (position.anchor == nullptr || position.anchor->glyphs_before > *next)) {
            const Show& show = show_of(content, position.after_glyph);
            if (show.may_be_interrupted && show.clip.contains(drawing.bounds)) {
                position.show = &show;
            }
        }
    }
    std::ranges::stable_sort(positions, {}, &Position::after_glyph);
    return positions;
}

}  // namespace pdftx::pdf
