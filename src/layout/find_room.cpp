// Paragraphs grow sideways first, then down into what is still free, so that no two claim the same space.
#include "layout/obstacles.hpp"
#include "layout/passes.hpp"
#include "layout/walls.hpp"

namespace pdftx::layout {
namespace {

constexpr double kept_share_of_gap = 0.5;

constexpr double farthest_sideways = 30;
constexpr double farthest_down = 4;
constexpr double smallest_notch = 2;

/// How far up and down a heading looks for its column.
constexpr double column_reach = 8;

class RoomFinder {
public:
    RoomFinder(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs)
        : plane_(plane),
          paragraphs_(paragraphs),
          area_(text_area(plane)),
          obstacles_(obstacles_of(plane, blocks)),
          index_(BoxIndex::of(obstacles_)) {}

    void run(const std::vector<Block>& blocks) {
        for (Paragraph& paragraph : paragraphs_) {
            paragraph.room = paragraph.box;
            find_notches(paragraph);
            square_notches(paragraph, blocks[&paragraph - paragraphs_.data()]);
            widen(paragraph);
        }
        for (std::size_t number = 0; number < paragraphs_.size(); ++number) {
            obstacles_.push_back({paragraphs_[number].room, static_cast<int>(number)});
        }
        index_ = BoxIndex::of(obstacles_);
        for (Paragraph& paragraph : paragraphs_) {
            deepen(paragraph);
        }
    }

private:
    /// What lies in `area`, apart from the paragraph itself and from fills that cannot be seen against its ground.
    [[nodiscard]] std::vector<const Obstacle*> obstacles_in(const Rect& area, const Paragraph& paragraph) const {
        std::vector<const Obstacle*> found;
        const pdf::Shape* ground = nullptr;
        for (const std::uint32_t number : index_.touching(area)) {
            const Obstacle& obstacle = obstacles_[number];
            if (obstacle.paragraph < 0 || &paragraphs_[obstacle.paragraph] != &paragraph) {
                found.push_back(&obstacle);
            }
            if (obstacle.shape != nullptr && !obstacle.shape->white && obstacle.box.contains(paragraph.box.centre())) {
                ground = obstacle.shape;
            }
        }
        std::erase_if(found, [&](const Obstacle* obstacle) {
            const pdf::Shape* shape = obstacle->shape;
            if (shape == nullptr || shape->kind != pdf::Shape::Kind::fill) {
                return false;
            }
            const bool is_under = shape->glyphs_before <= paragraph.glyphs.front();
            return ground == nullptr ? shape->white && is_under
                                     : shape->ink == ground->ink && shape->box.height() < 2 * paragraph.size &&
                                           paragraph.line_count > 1;
        });
        return found;
    }

    [[nodiscard]] bool is_busy_ground(const Obstacle& obstacle) const {
        return obstacle.shape != nullptr && obstacle.shape->kind == pdf::Shape::Kind::picture &&
               obstacle.box.area() < background * plane_.bounds.area();
    }

    /// Things inside the box that no line of the paragraph touches: its lines were wrapped around them.
    void find_notches(Paragraph& paragraph) const {
        const Rect core = core_of(paragraph.box, paragraph.size);
        for (const Obstacle* obstacle :
             paragraph.line_count > 1 ? obstacles_in(core, paragraph) : std::vector<const Obstacle*>{}) {
            const bool is_under_text = std::ranges::any_of(index_.touching(obstacle->box), [&](std::uint32_t number) {
                const Obstacle& line = obstacles_[number];
                return line.paragraph >= 0 && &paragraphs_[line.paragraph] == &paragraph &&
                       line.box.grown(-paragraph.size / 10, -paragraph.size / 3).touches(obstacle->box);
            });
            if (!is_under_text) {
                paragraph.notches.push_back(obstacle->box.grown(drawn_clearance * paragraph.size, 0));
            }
        }
    }

    /// Lines that start beside a picture show the edge that was kept from it, however ragged the picture is.
    void square_notches(Paragraph& paragraph, const Block& block) const {
        const std::size_t found = paragraph.notches.size();
        for (std::size_t index = 0; index < block.size() && found > 0; ++index) {
            const Rect& line = plane_.lines[block[index]].box;
            const Rect before =
                Rect{paragraph.box.x0, line.y0, line.x0, line.y1}.grown(0, (paragraph.leading - line.height()) / 2);
            const auto is_before = [&](const Rect& notch) {
                return notch.overlap_y(before) > 0 && notch.centre().x < line.x0;
            };
            if (before.width() > smallest_notch * paragraph.size &&
                std::ranges::any_of(std::span(paragraph.notches).first(found), is_before)) {
                paragraph.notches.push_back(before);
            }
        }
    }

    /// The running text above and below a heading shows the edges of its column.
    [[nodiscard]] Rect column_of(const Paragraph& paragraph) const {
        Rect column;
        for (const std::uint32_t number : index_.touching(paragraph.box.grown(0, column_reach * paragraph.size))) {
            if (const int other = obstacles_[number].paragraph; other >= 0 && paragraphs_[other].is_running_text()) {
                column.add(paragraphs_[other].box);
            }
        }
        const bool is_inside =
            column.x0 < paragraph.box.x0 + paragraph.size && column.x1 > paragraph.box.x1 - paragraph.size;
        return is_inside ? column : area_;
    }

    void widen(Paragraph& paragraph) const {
        if ((paragraph.is_running_text() && paragraph.line_count > 2) || paragraph.align == Align::justified) {
            return;
        }
        const double em = paragraph.size;
        const Rect& box = paragraph.box;
        const Rect core = core_of(box, em);
        const Rect reach = core.grown(farthest_sideways * em, 0);
        Rect room = reach.clipped(column_of(paragraph));
        for (const Obstacle* obstacle : obstacles_in(reach, paragraph)) {
            const Rect& other = obstacle->box;
            const double clearance = (obstacle->shape != nullptr ? drawn_clearance : text_clearance) * em;
            const Align neighbour = obstacle->paragraph < 0 ? Align::justified : paragraphs_[obstacle->paragraph].align;
            if (other.x0 >= core.x1) {
                const bool comes_closer = neighbour == Align::right || neighbour == Align::centre;
                room.x1 = std::min(room.x1, comes_closer ? (box.x1 + other.x0 - clearance) / 2 : other.x0 - clearance);
            } else if (other.x1 <= core.x0) {
                const bool comes_closer = neighbour == Align::left || neighbour == Align::centre;
                room.x0 = std::max(room.x0, comes_closer ? (box.x0 + other.x1 + clearance) / 2 : other.x1 + clearance);
            } else if (other.contains(box.centre()) && obstacle->shape != nullptr) {
                room = room.clipped(is_busy_ground(*obstacle) ? box.grown(em, 0).clipped(other)
                                                              : other.grown(-clearance, 0));
            }
        }
        if (paragraph.leader) {
            room.x1 = std::min(room.x1, paragraph.leader->last_x);
        }
        double left = paragraph.align == Align::left ? 0 : std::max(box.x0 - room.x0, 0.0);
        double right = paragraph.align == Align::right ? 0 : std::max(room.x1 - box.x1, 0.0);
        if (paragraph.align == Align::centre) {
            left = right = std::min(left, right);
        }
        paragraph.room = {box.x0 - left, box.y0, box.x1 + right, box.y1};
    }

    /// Where only a gap shows that a paragraph ends, some of it must stay.
    static double gap_to_keep(const Paragraph& paragraph, double gap) {
        const double between_lines = std::max(paragraph.leading - paragraph.size, 0.0);
        return between_lines + std::min(gap - between_lines, paragraph.size) * kept_share_of_gap;
    }

    void deepen(Paragraph& paragraph) const {
        const double em = paragraph.size;
        const Rect core = core_of(paragraph.room, em);
        const double own_bottom = paragraph.box.y1;
        double bottom = std::min(area_.y1, own_bottom + std::max(farthest_down * em, paragraph.box.height() / 2));
        for (const Obstacle* obstacle : obstacles_in({core.x0, core.y0, core.x1, bottom + em}, paragraph)) {
            const Rect& other = obstacle->box;
            if (other.y0 >= core.y1) {
                const double from_text =
                    std::max(clearance_below_text * em, gap_to_keep(paragraph, other.y0 - own_bottom));
                bottom =
                    std::min(bottom, other.y0 - (obstacle->shape != nullptr ? clearance_below_drawn * em : from_text));
            } else if (obstacle->shape != nullptr && other.contains(paragraph.box.centre())) {
                bottom =
                    std::min(bottom, is_busy_ground(*obstacle) ? own_bottom : other.y1 - clearance_below_drawn * em);
            } else if (other.y1 > own_bottom &&
                       std::ranges::none_of(paragraph.notches, [&](const Rect& n) { return n.contains(other); })) {
                bottom = own_bottom;
            }
        }
        paragraph.room.y1 = paragraph.leader ? own_bottom : std::max(bottom, own_bottom);
    }

    const Plane& plane_;
    std::vector<Paragraph>& paragraphs_;
    Rect area_;
    std::vector<Obstacle> obstacles_;
    BoxIndex index_;
};

}  // namespace

void find_room(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs) {
    if (!paragraphs.empty()) {
        RoomFinder(plane, blocks, paragraphs).run(blocks);
    }
}

}  // namespace pdftx::layout
