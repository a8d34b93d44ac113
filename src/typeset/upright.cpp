#include "typeset/upright.hpp"

namespace pdftx::typeset {
namespace {

// In ems.
constexpr double narrowest_row = 4.5;
constexpr double most_widening = 3;
constexpr double gap_between_blocks = 0.5;

constexpr Matrix quarter_turn{0, 1, -1, 0, 0, 0};

/// Puts the marker at the start of its block's first row, and says how much room it takes.
double turn_marker(layout::Paragraph& place, double left) {
    layout::Marker& marker = *place.marker;
    const double em = place.size;
    for (pdf::Mark& mark : marker.drawn.marks) {
        mark.matrix = mark.matrix * quarter_turn * Matrix::translation(layout::descent * em, -layout::han_ascent * em);
    }
    marker.drawn.icons.clear();
    marker.origin = {left, place.first_baseline};
    return (1 + gap_between_blocks) * em;
}

}  // namespace

double turn_upright(std::span<Block> blocks, double bottom) {
    const layout::Paragraph& first = blocks.front().place;
    const double em = first.size;
    Rect area;
    for (const Block& block : blocks) {
        if (!block.place.vertical ||
            4 * std::ranges::count_if(block.text->clusters, &Cluster::is_unspaced) > std::ssize(block.text->clusters)) {
            return bottom;
        }
        area.add(block.place.box);
        if (block.place.marker && !block.place.marker->glyphs.empty()) {
            area.add(block.place.marker->origin);
        }
    }
    area.y1 = std::min(bottom, area.y1 + most_widening * em);
    if (area.height() < narrowest_row * em) {
        return bottom;
    }
    area = quarter_turn.apply(area);
    double top = area.y0;
    for (Block& block : blocks) {
        layout::Paragraph& place = block.place;
        place.to_page = quarter_turn.inverse() * place.to_page;
        place.first_baseline = top + layout::ascent * place.size;
        const double left = area.x0 + (place.marker ? turn_marker(place, area.x0) : 0);
        place.box = place.room = {left, top, area.x1, top + place.size};
        place.region.box = area;
        place.leading = layout::plain_leading * place.size;
        place.line_count = std::max(place.line_count, 2);
        place.indent = 0;
        place.align = layout::Align::left;
        place.vertical = false;
        block.has_moved = true;
        top = place.box.y1 + gap_between_blocks * em;
    }
    return area.y1;
}

}  // namespace pdftx::typeset
