#include "rewrite/inspection.hpp"

#include <array>
#include <map>

#include "text/markup.hpp"
#include "words/what_to_hide.hpp"

namespace pdftx::rewrite {
namespace {

std::string_view name_of(layout::Align align) {
    switch (align) {
        case layout::Align::right:
            return "right";
        case layout::Align::centre:
            return "centre";
        case layout::Align::justified:
            return "justified";
        default:
            return "left";
    }
}

std::string_view name_of(layout::BlockKind kind) {
    constexpr std::array<std::string_view, 9> names = {"paragraph", "heading",  "list_item", "caption", "label",
                                                       "cell",      "footnote", "reference", "authors"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(layout::Region::Kind kind) {
    constexpr std::array<std::string_view, 5> names = {"column", "table", "figure", "header", "margin"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(pdf::Label::Kind kind) {
    constexpr std::array<std::string_view, 11> names = {"title",   "subject", "keywords", "bookmark", "tag", "layer",
                                                        "tooltip", "choice",  "button",   "comment",  "link"};
    return names.at(static_cast<std::size_t>(kind));
}

class BoxPainter {
public:
    explicit BoxPainter(pdf::Document& file)
        : font_(file.add_helvetica()),
          body_(file.add_ink({.red = 0.85})),
          other_(file.add_ink({.green = 0.25, .blue = 0.9})),
          region_(file.add_ink({.red = 0.95, .green = 0.6})),
          room_(file.add_ink({.green = 0.7, .opacity = 0.12})) {}

    [[nodiscard]] pdf::Drawing draw(const layout::Paragraph& paragraph, std::size_t number) const {
        const Rect& box = paragraph.box;
        const pdf::InkId ink = paragraph.role == layout::Role::body ? body_ : other_;
        pdf::Drawing drawing{.figures = {pdf::Figure::rectangle(paragraph.room, paragraph.to_page, room_)}};
        outline(box, paragraph.to_page, ink, drawing);
        if (paragraph.place_in_page == paragraph.region.first) {
            outline(paragraph.region.box.grown(2, 2), paragraph.to_page, region_, drawing);
        }

        const std::string digits = std::to_string(number);
        double x = box.x0 - 1 - static_cast<double>(digits.size()) * digit_width * digit_size;
        for (const char digit : digits) {
            const Matrix place{digit_size, 0, 0, -digit_size, x, box.y0 + layout::ascent * digit_size};
            drawing.marks.push_back(
                {font_, {static_cast<std::uint32_t>(digit), 1}, digit_width, place * paragraph.to_page, ink});
            x += digit_width * digit_size;
        }
        return drawing;
    }

private:
    static void outline(const Rect& box, const Matrix& to_page, pdf::InkId ink, pdf::Drawing& drawing) {
        for (const Rect& edge : {Rect{box.x0, box.y0, box.x1, box.y0}, Rect{box.x0, box.y1, box.x1, box.y1},
                                 Rect{box.x0, box.y0, box.x0, box.y1}, Rect{box.x1, box.y0, box.x1, box.y1}}) {
            drawing.figures.push_back(pdf::Figure::rectangle(edge.grown(half_line, half_line), to_page, ink));
        }
    }

    static constexpr double half_line = 0.25;
    static constexpr double digit_size = 6;
    static constexpr double digit_width = 0.556;  ///< Helvetica's, in ems.

    pdf::FontId font_;
    pdf::InkId body_;
    pdf::InkId other_;
    pdf::InkId region_;
    pdf::InkId room_;
};

}  // namespace

Provenance trace_segment(const Contents& contents, std::size_t segment) {
    const words::Hiding hiding = words::hide_kept_text(contents.segments[segment]);
    Provenance provenance{.kind = "text", .markup = text::to_markup(hiding.segment())};
    for (const text::Segment& hidden : hiding.contents()) {
        std::string& spelt = provenance.placeholders.emplace_back();
        for (const text::Piece& piece : hidden.pieces) {
            spelt +=
                piece.placeholder != 0 ? text_of(contents.legends[segment].kept[piece.placeholder - 1]) : piece.text;
        }
    }
    if (segment >= contents.passages.size()) {
        provenance.kind = name_of(contents.origins[segment - contents.passages.size()].kind);
        return provenance;
    }
    for (const std::size_t index : contents.passages[segment]) {
        const layout::Paragraph& part = contents.paragraphs[index];
        provenance.parts.push_back(
            {part.page + 1,
             part.to_page.apply(part.box),
             part.to_page.apply(part.room),
             name_of(part.role),
             part.size,
             name_of(part.align),
             name_of(part.kind),
             {part.region.first + 1, name_of(part.region.kind), part.to_page.apply(part.region.box)}});
        for (const layout::SourceLine& line : part.lines) {
            provenance.parts.back().lines.push_back({part.to_page.apply(line.box), line.rule});
        }
    }
    return provenance;
}

void draw_boxes(pdf::Document& file, const Contents& contents) {
    const BoxPainter painter(file);
    std::map<int, pdf::PageEdit> edits;
    for (std::size_t segment = 0; segment < contents.passages.size(); ++segment) {
        for (const std::size_t index : contents.passages[segment]) {
            const layout::Paragraph& paragraph = contents.paragraphs[index];
            edits[paragraph.page].drawings.push_back(painter.draw(paragraph, segment + 1));
        }
    }
    for (const auto& [page, edit] : edits) {
        file.edit_page(page, edit);
    }
}

}  // namespace pdftx::rewrite
