#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

std::vector<Block> find_blocks(Plane& plane) {
    join_letters(plane);
    join_across_gaps(plane);
    find_words(plane);
    split_headings(plane);
    claim_attachments(plane);
    split_at_separators(plane);
    attach_drop_caps(plane);
    find_markers(plane);
    claim_rules(plane);
    mark_kept_text(plane);
    auto blocks = cut_into_paragraphs(plane, stack_lines(plane));
    std::erase_if(blocks, [&plane](const Block& block) { return !has_prose(plane, block); });
    sort_in_reading_order(plane, blocks);
    return blocks;
}

void undo_mirror(Paragraph& paragraph) {
    const Matrix mirror = Matrix::scaling(-1, 1);
    paragraph.to_page = mirror * paragraph.to_page;
    paragraph.box = mirror.apply(paragraph.box);
    paragraph.room = mirror.apply(paragraph.room);
    paragraph.region.box = mirror.apply(paragraph.region.box);
    if (paragraph.marker) {
        paragraph.marker->origin.x = -paragraph.marker->origin.x - paragraph.marker->drawn.width;
    }
    for (Rect& notch : paragraph.notches) {
        notch = mirror.apply(notch);
    }
    if (paragraph.align == Align::left || paragraph.align == Align::right) {
        paragraph.align = paragraph.align == Align::left ? Align::right : Align::left;
    }
    paragraph.right_to_left = true;
}

/// A stray symbol without Unicode is a bullet or part of a formula. A run of them is text.
std::size_t count_unreadable(const Plane& plane) {
    constexpr std::size_t shortest_text = 8;
    std::size_t total = 0;
    for (const Line& line : plane.lines) {
        const std::size_t count = std::ranges::count_if(
            line.letters, [](const Letter& letter) { return letter.first == 0 && !letter.glyph->font->maths; });
        total += count >= shortest_text ? count : 0;
    }
    return total;
}

}  // namespace

PageLayout find_paragraphs(const pdf::Page& page) {
    PageLayout layout;
    for (Plane& plane : split_by_direction(page)) {
        layout.visible_glyphs += plane.letters.size();
        const std::vector<Block> blocks = find_blocks(plane);
        std::vector<Paragraph> paragraphs;
        for (const Block& block : blocks) {
            read_spans(plane, block, paragraphs.emplace_back(measure(plane, block)));
        }
        find_roles(plane, blocks, paragraphs);
        find_room(plane, blocks, paragraphs);
        find_regions(plane, blocks, paragraphs);
        const std::size_t earlier = layout.paragraphs.size();
        for (KeptText& kept : find_kept_text(plane, blocks, paragraphs)) {
            kept.block = kept.block ? std::optional(*kept.block + earlier) : std::nullopt;
            kept.box = Matrix::scaling(plane.mirrored ? -1 : 1, 1).apply(kept.box);
            layout.kept.push_back(std::move(kept));
        }
        for (Paragraph& paragraph : paragraphs) {
            paragraph.place_in_page = layout.paragraphs.size();
            paragraph.region.first += earlier;
            paragraph.region.last += earlier;
            if (plane.mirrored) {
                undo_mirror(paragraph);
            }
            layout.paragraphs.push_back(std::move(paragraph));
        }
        layout.unreadable_glyphs += count_unreadable(plane);
    }
    return layout;
}

bool Paragraph::is_running_text() const {
    return box.width() > running_text * size && line_count > 1;
}

std::u32string Paragraph::text() const {
    std::u32string all;
    for (const Span& span : spans) {
        all += span.text;
    }
    return all;
}

}  // namespace pdftx::layout
