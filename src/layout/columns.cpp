#include "layout/columns.hpp"

#include "layout/passes.hpp"
#include "layout/walls.hpp"

namespace pdftx::layout {
namespace {

/// A wider gap is a design, or the place of something that is not drawn.
constexpr double widest_gap = 4;

/// A label or a small picture this near belongs to a block.
constexpr double companion_reach = 3;

/// The share of the page's height that stays free below a column.
constexpr double foot_margin = 0.07;

/// Keeps the work on a crowded page linear.
constexpr std::size_t most_blocks = 80;

bool may_change_height(const Paragraph& paragraph) {
    return paragraph.role == Role::body && !paragraph.leader && paragraph.notches.empty();
}

}  // namespace

ColumnFinder::ColumnFinder(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs)
    : plane_(plane),
      blocks_(blocks),
      paragraphs_(paragraphs),
      obstacles_(obstacles_of(plane, blocks)),
      area_(text_area(plane)) {
    for (std::size_t number = 0; number < paragraphs.size(); ++number) {
        find_marker(number);
    }
    for (const pdf::Annotation& annotation : plane.page->annotations) {
        const Rect box = plane.from_page.apply(annotation.box);
        if (!annotation.is_link && annotation.marked.empty() && box.area() > 0) {
            obstacles_.push_back({box});
        }
    }
    index_ = BoxIndex::of(obstacles_);
    area_.y1 = std::min(area_.y1, plane.bounds.y1 - foot_margin * plane.bounds.height());
    // A page number or a running foot that stands alone shows where the margin begins, under every column.
    const Line& lowest = *std::ranges::max_element(plane.lines, {}, &Line::baseline);
    const Rect above{area_.x0, lowest.box.y0 - lowest.size, area_.x1, lowest.box.y0 - lowest.size / 4};
    if (lowest.box.y0 > plane.bounds.y1 - 2 * foot_margin * plane.bounds.height() &&
        plane.line_index.touching(above).empty()) {
        area_.y1 = std::min(area_.y1, lowest.box.y0 - 1.5 * lowest.size);
    }
    std::vector<Rect> rooms(paragraphs.size());
    std::ranges::transform(paragraphs, rooms.begin(), &Paragraph::room);
    rooms_ = BoxIndex(std::move(rooms));
}

void ColumnFinder::find_marker(std::size_t number) {
    Paragraph& paragraph = paragraphs_[number];
    const Line& first = plane_.lines[blocks_[number].front()];
    if (!paragraph.follows_marker || !may_change_height(paragraph)) {
        return;
    }
    const Line* line = plane_.left_of(first, marker_reach * first.size);
    if (line != nullptr && line->is_marker && line->bars.empty() && line->decorations.empty()) {
        paragraph.marker = {as_drawn(plane_, *line), {line->box.x0, line->baseline}};
        paragraph.marker->glyphs = glyphs_of(plane_, line->letters);
        obstacles_[line - plane_.lines.data()].paragraph = static_cast<int>(number);
    } else if (const auto bullet = drawn_bullet_of(plane_, first); bullet && plane_.shapes[*bullet].movable) {
        const Matrix upright = plane_.from_page * Matrix::scaling(plane_.mirrored ? -1 : 1, 1);
        paragraph.marker = {.drawn = {.icons = {{paragraph.page, *bullet, upright}}}};
        std::ranges::lower_bound(obstacles_, &plane_.shapes[*bullet], {}, &Obstacle::shape)->paragraph =
            static_cast<int>(number);
    }
}

ColumnFinder::Column ColumnFinder::with_next(Column column) const {
    const Paragraph& next = paragraphs_[column.end++];
    column.box.add(next.box);
    if (next.marker && !next.marker->glyphs.empty()) {
        column.box.add(next.marker->origin);
    }
    column.last_glyph = std::max(column.last_glyph, next.glyphs.back());
    return column;
}

/// Without the column's own, and without white fills under its text.
std::vector<const Obstacle*> ColumnFinder::obstacles_in(const Rect& area, const Column& column) const {
    std::vector<const Obstacle*> found;
    for (const std::uint32_t number : index_.touching(area)) {
        const Obstacle& obstacle = obstacles_[number];
        const auto owner = static_cast<std::size_t>(obstacle.paragraph);
        const pdf::Shape* shape = obstacle.shape;
        const bool is_blank = shape != nullptr && shape->white && shape->kind == pdf::Shape::Kind::fill &&
                              shape->glyphs_before <= column.last_glyph && !shape->box.contains(column.box);
        if ((owner < column.first || owner >= column.end) && !is_blank) {
            found.push_back(&obstacle);
        }
    }
    return found;
}

bool ColumnFinder::is_lined_up(std::size_t number) const {
    const Paragraph& paragraph = paragraphs_[number];
    const double em = paragraph.size;
    const Column own = with_next({number, number});
    return std::ranges::any_of(
        obstacles_in(core_of(own.box, em).grown(row_reach * em, 0), own), [&](const Obstacle* other) {
            const Paragraph* block = other->paragraph < 0 ? nullptr : &paragraphs_[other->paragraph];
            const Rect& box = block != nullptr ? block->box : other->box;
            const bool starts_in_line =
                other->shape == nullptr && !plane_.vertical && std::abs(box.y0 - own.box.y0) < same_edge * em;
            const bool is_small = box.height() < own.box.height() + 2 * em && box.width() < narrowest_column * em;
            return starts_in_line || (is_small && box.overlap_x(own.box) > -companion_reach * em);
        });
}

bool ColumnFinder::takes_next(const Column& column) const {
    if (column.end == paragraphs_.size() || column.end - column.first == most_blocks) {
        return false;
    }
    const Paragraph& last = paragraphs_[column.end - 1];
    const Paragraph& next = paragraphs_[column.end];
    const double gap = (next.box.y0 - last.box.y1) / std::max(last.size, next.size);
    if (!may_change_height(next) || next.follows_marker != next.marker.has_value() || gap < -descent ||
        gap > widest_gap || next.box.overlap_x(column.box) <= 0 ||
        (next.kind == BlockKind::footnote) != (last.kind == BlockKind::footnote)) {
        return false;
    }
    const Column longer = with_next(column);
    const Rect core = core_of(longer.box, next.size);
    // A label in a row would hem in the blocks under it.
    const bool is_in_row = column.end == column.first + 1 && last.line_count == 1 && last.kind != BlockKind::heading &&
                           is_lined_up(column.first);
    return !is_in_row && !is_lined_up(column.end) &&
           std::ranges::all_of(obstacles_in(core, longer), [&](const Obstacle* other) {
               return other->shape != nullptr && other->box.contains(core);
           });
}

Rect ColumnFinder::free_space_of(const Column& column) const {
    const Paragraph& last = paragraphs_[column.end - 1];
    const double em = last.size;
    const Rect core = core_of(column.box, em);
    Rect space = column.box;
    const auto members = std::span(paragraphs_).subspan(column.first, column.end - column.first);
    if (std::ranges::none_of(members,
                             [](const Paragraph& block) { return block.is_running_text() && block.line_count > 2; })) {
        std::ranges::for_each(members, [&](const Paragraph& block) { space.add(block.room); });
    }
    space.y1 = area_.y1;
    for (const Obstacle* other : obstacles_in({space.x0, core.y0, space.x1, core.y1}, column)) {
        if (other->box.x0 >= core.x1) {
            space.x1 = std::max(column.box.x1, std::min(space.x1, other->box.x0 - text_clearance * em));
        } else if (other->box.x1 <= core.x0) {
            space.x0 = std::min(column.box.x0, std::max(space.x0, other->box.x1 + text_clearance * em));
        }
    }
    for (const Obstacle* other :
         obstacles_in({space.x0 + em / 4, core.y1, space.x1 - em / 4, plane_.bounds.y1}, column)) {
        const bool is_ground = other->shape != nullptr && other->box.contains(core);
        const bool is_busy = is_ground && other->shape->kind == pdf::Shape::Kind::picture;
        const double edge = is_ground ? other->box.y1 : other->box.y0;
        space.y1 = std::min(space.y1, is_busy ? column.box.y1 : edge - text_clearance * em);
    }
    for (const std::uint32_t number : rooms_.touching({space.x0 + em / 4, core.y1, space.x1 - em / 4, space.y1})) {
        if (const Rect& room = paragraphs_[number].room;
            room.y0 > core.y1 && (number < column.first || number >= column.end)) {
            space.y1 = std::min(space.y1, room.y0 - clearance_below_text * em);
        }
    }
    space.y1 = std::max(space.y1, last.room.width() < space.width() - em ? last.box.y1 : last.room.y1);
    return space;
}

std::size_t ColumnFinder::find_from(std::size_t first) {
    Column column = with_next({first, first});
    if (!may_change_height(paragraphs_[first])) {
        paragraphs_[first].region = {.first = first, .last = first, .box = paragraphs_[first].room};
        return column.end;
    }
    while (takes_next(column)) {
        column = with_next(column);
    }
    const bool is_label = column.end == first + 1 && !paragraphs_[first].is_running_text();
    const Rect space = is_label ? paragraphs_[first].room : free_space_of(column);
    for (Paragraph& block : std::span(paragraphs_).subspan(first, column.end - first)) {
        block.region = {.first = first, .last = column.end - 1, .box = space};
        const double left = std::max(block.room.x0, space.x0);
        const double right = std::min(block.room.x1, space.x1);
        const double even = std::min(block.box.x0 - left, right - block.box.x1);
        block.room.x0 = block.align == Align::centre ? block.box.x0 - even : left;
        block.room.x1 = block.align == Align::centre ? block.box.x1 + even : right;
    }
    return column.end;
}

}  // namespace pdftx::layout
