#include "rewrite/drawing.hpp"

#include <map>

namespace pdftx::rewrite {
namespace {

using layout::Paragraph;
using typeset::PlacedCluster;

// In ems.
constexpr double underline_top = 0.12;
constexpr double han_underline_top = 0.18;
constexpr double strike_top = -0.32;
constexpr double underline_thickness = 0.05;
constexpr double highlight_padding = 0.12;
constexpr double leader_clearance = 0.4;

/// Turns a letter upright in a line that runs down the page, about the middle of its em.
constexpr Matrix upright{0, 1, -1, 0, layout::han_ascent, -layout::descent};

void draw_inset(const layout::Inset& inset, const Matrix& to_page, pdf::Drawing& drawing) {
    for (pdf::Mark mark : inset.marks) {
        mark.matrix = mark.matrix * to_page;
        drawing.marks.push_back(mark);
    }
    for (const layout::Inset::Bar& bar : inset.bars) {
        drawing.figures.push_back(pdf::Figure::rectangle(bar.box, to_page, bar.ink));
    }
}

void move_icons(const layout::Inset& inset, int page, const Matrix& to_page, pdf::PageEdit& edit) {
    for (const layout::Inset::Icon& icon : inset.icons) {
        if (icon.page == page) {
            edit.moved_shapes.push_back({icon.shape, icon.from_page * to_page});
        }
    }
}

/// It stands on the baseline of its item's first line.
void move_marker(const Paragraph& place, double shift, std::uint32_t after_glyph, pdf::PageEdit& edit) {
    const auto& [drawn, origin, glyphs] = *place.marker;
    const Matrix to_page = Matrix::translation(origin.x, origin.y + shift) * place.to_page;
    move_icons(drawn, place.page, to_page, edit);
    if (!glyphs.empty()) {
        const Rect box{0, -layout::ascent * place.size, drawn.width, layout::descent * place.size};
        edit.drawings.push_back({.bounds = to_page.apply(box),
                                 .after_glyph = std::max(after_glyph, std::ranges::max(glyphs)),
                                 .replaces = glyphs});
        draw_inset(drawn, to_page, edit.drawings.back());
        edit.erased_glyphs.insert(edit.erased_glyphs.end(), glyphs.begin(), glyphs.end());
    }
}

void draw_leader(const Paragraph& place, double text_end, pdf::Drawing& drawing) {
    const layout::Leader& leader = *place.leader;
    const double pitch = std::max(leader.pitch, place.size / 10);
    const double count = (leader.last_x - text_end - leader_clearance * place.size) / pitch;
    const std::size_t words_end = drawing.marks.size();
    for (int dot = static_cast<int>(std::floor(count)); dot >= 0; --dot) {
        draw_inset(leader.dot, Matrix::translation(leader.last_x - dot * pitch, leader.baseline) * place.to_page,
                   drawing);
    }
    for (pdf::Mark& dot : std::span(drawing.marks).subspan(words_end)) {
        dot.piece = pdf::decoration;
    }
}

/// The space at which a line broke takes no room, but without it two words would be read aloud as one.
void draw_last_space(const Paragraph& place, const Flow& flow, const typeset::Setting& setting,
                     const PlacedCluster& last, typeset::FontSet& fonts, pdf::Drawing& drawing) {
    const std::vector<typeset::Cluster>& clusters = flow.text().clusters;
    if (last.cluster + 1 < clusters.size() && !flow.text().right_to_left) {
        if (const typeset::Cluster& next = clusters[last.cluster + 1]; next.is_space && next.face != nullptr) {
            const double size = flow.size_of(next) * setting.scale;
            fonts.draw(flow.text(), next,
                       Matrix{size, 0, 0, -size, last.origin.x + last.width, last.origin.y} * place.to_page,
                       flow.source_of(next).span->style.ink, drawing);
        }
    }
}

/// Stretches of a line with the same style, as boxes from their baseline up.
std::vector<std::pair<const layout::Style*, Rect>> styled_stretches(const Flow& flow, const typeset::Setting& setting) {
    std::vector<std::pair<const layout::Style*, Rect>> stretches;
    for (const PlacedCluster& placed : setting.clusters) {
        const typeset::Cluster& cluster = flow.text().clusters[placed.cluster];
        const layout::Style& style = flow.source_of(cluster).span->style;
        const Point at = placed.origin;
        const Rect box{at.x, at.y - flow.size_of(cluster) * setting.scale, at.x + placed.width, at.y};
        if (cluster.is_space) {
            continue;
        }
        if (stretches.empty() || *stretches.back().first != style || stretches.back().second.y1 != at.y) {
            stretches.emplace_back(&style, Rect{});
        }
        stretches.back().second.add(box);
    }
    return stretches;
}

void add_attachments(const Paragraph& place, const Flow& flow, const typeset::Setting& setting, pdf::Drawing& drawing,
                     pdf::PageEdit& edit) {
    std::map<std::pair<int, double>, Rect> links;  // By annotation and baseline.
    const bool has_han = std::ranges::any_of(flow.text().clusters, &typeset::Cluster::is_unspaced);
    for (const auto& [style, box] : styled_stretches(flow, setting)) {
        const double size = box.height();
        const auto draw_rule = [&, &style = style, &box = box](double ems_down) {
            const double top = box.y1 + ems_down * size;
            drawing.figures.push_back(pdf::Figure::rectangle({box.x0, top, box.x1, top + underline_thickness * size},
                                                             place.to_page, style->ink));
        };
        if (style->underline) {
            draw_rule(has_han ? han_underline_top : underline_top);
        }
        if (style->struck) {
            draw_rule(strike_top);
        }
        const Rect line{box.x0, box.y0 + size / 10, box.x1, box.y1 + layout::descent * size};
        if (style->highlight) {
            drawing.figures.insert(
                drawing.figures.begin(),
                pdf::Figure::rectangle(line.grown(highlight_padding * size, 0), place.to_page, *style->highlight));
        }
        for (const int annotation : {style->link, style->marked}) {
            if (annotation >= 0 && style->annotations_page == place.page) {
                links[{annotation, box.y1}].add(place.to_page.apply(line));
            }
        }
    }
    for (const auto& [key, box] : links) {
        edit.moved_links.push_back({static_cast<std::uint32_t>(key.first), box});
    }
}

/// Covers go under all new text, which may reach over a neighbour's.
void take_away(const Paragraph& place, pdf::PageEdit& edit) {
    if (!place.print) {
        std::ranges::copy(place.shapes, std::back_inserter(edit.erased_shapes));
    } else if (!place.print->covers.empty()) {
        edit.drawings.insert(edit.drawings.begin(), {.figures = place.print->covers});
    }
}

}  // namespace

void replace_paragraph(const typeset::Block& block, const Flow& flow, const typeset::Setting& setting,
                       std::uint32_t after_glyph, typeset::FontSet& fonts, pdf::PageEdit& edit) {
    const Paragraph& place = block.place;
    take_away(place, edit);
    pdf::Drawing drawing{.after_glyph = after_glyph,
                         .replaces = place.print ? place.print->glyphs : place.glyphs.list(),
                         .tag = place.tag};
    std::ranges::copy(drawing.replaces, std::back_inserter(edit.erased_glyphs));
    drawing.marks.reserve(setting.clusters.size());
    Rect bounds;
    if (place.marker && block.has_moved && !setting.clusters.empty()) {
        move_marker(place, setting.clusters.front().origin.y - place.first_baseline, after_glyph, edit);
    }
    double text_end = place.box.x0;
    for (const PlacedCluster& placed : setting.clusters) {
        const typeset::Cluster& cluster = flow.text().clusters[placed.cluster];
        const auto& [span, inset] = flow.source_of(cluster);
        const auto [x, y] = placed.origin;
        const double size = flow.size_of(cluster) * setting.scale;
        const std::size_t first_mark = drawing.marks.size();
        if (cluster.face != nullptr) {
            const Matrix matrix = typeset::placing_of(cluster, placed.origin, size) * place.to_page;
            fonts.draw(flow.text(), cluster, place.vertical && cluster.is_unspaced ? upright * matrix : matrix,
                       span->style.ink, drawing);
            if (placed.hyphenated) {
                fonts.draw_hyphen(cluster, Matrix::translation(placed.width / size, 0) * matrix, span->style.ink,
                                  drawing);
            }
        } else if (!cluster.is_space) {
            const Matrix to_page = Matrix{setting.scale, 0, 0, setting.scale, x, y} * place.to_page;
            draw_inset(*inset, to_page, drawing);
            move_icons(*inset, place.page, to_page, edit);
        }
        for (pdf::Mark& mark : std::span(drawing.marks).subspan(first_mark)) {
            mark.link = span->style.annotations_page == place.page ? span->style.link : -1;
        }
        if (const bool ends_line = &placed == &setting.clusters.back() || (&placed)[1].origin.y != y;
            ends_line && !placed.hyphenated) {
            draw_last_space(place, flow, setting, placed, fonts, drawing);
        }
        text_end = x + placed.width + (placed.hyphenated ? cluster.hyphen_width() * setting.scale : 0);
        bounds.add(Rect{x, y - layout::ascent * size, text_end, y + layout::descent * size});
    }
    if (place.leader) {
        draw_leader(place, text_end, drawing);
        bounds.add(Point{place.leader->last_x + place.leader->dot.width, place.leader->baseline});
    }
    add_attachments(place, flow, setting, drawing, edit);
    if (!bounds.empty()) {
        drawing.bounds = place.to_page.apply(bounds);
        edit.drawings.push_back(std::move(drawing));
    }
}

}  // namespace pdftx::rewrite
