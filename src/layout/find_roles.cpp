#include "layout/characters.hpp"
#include "layout/passes.hpp"
#include "layout/walls.hpp"

namespace pdftx::layout {
namespace {

// Shares of the page's height, from its top or bottom: what is surely margin, and what may be.
constexpr double margin = 0.075;
constexpr double wide_margin = 0.16;

/// In points. Larger type in the margin is a title.
constexpr double largest_header = 12.5;
constexpr double largest_label = 20;

// How far the next cell of a column may be, and a label from what it labels.
constexpr double column_reach = 3;
constexpr double label_reach = 2.5;

/// Anything smaller is a bullet or an icon.
constexpr double smallest_drawing = 2;

bool is_prose_block(const Paragraph& paragraph) {
    return paragraph.is_running_text() ||
           (paragraph.box.width() > running_text * paragraph.size && ends_sentence(paragraph.text()));
}

class RoleFinder {
public:
    RoleFinder(const Plane& plane, const std::vector<Block>& blocks, const std::vector<Paragraph>& paragraphs)
        : plane_(plane), is_running_(plane.lines.size()) {
        for (std::size_t number = 0; number < blocks.size(); ++number) {
            for (const std::uint32_t line : blocks[number]) {
                is_running_[line] = is_prose_block(paragraphs[number]);
            }
        }
    }

    [[nodiscard]] Role role_of(const Paragraph& paragraph, const Block& block) const {
        if (is_in_margin(paragraph, margin) && paragraph.size < largest_header && stands_apart(paragraph)) {
            return Role::header;
        }
        if (paragraph.leader || is_caption(paragraph.text())) {
            return paragraph.leader && cells_beside(block) > 1 ? Role::table : Role::body;
        }
        if (paragraph.follows_marker && cells_beside(block) < 2) {
            return Role::body;
        }
        if (!is_prose_block(paragraph) && is_near_drawing(paragraph)) {
            return Role::figure;
        }
        return is_cell(paragraph, block) ? Role::table : Role::body;
    }

    [[nodiscard]] bool is_in_margin(const Paragraph& paragraph, double share) const {
        const Rect body = plane_.bounds.grown(0, -share * plane_.bounds.height());
        const double middle = paragraph.box.centre().y;
        return paragraph.line_count <= 2 && (middle < body.y0 || middle > body.y1);
    }

private:
    [[nodiscard]] bool stands_apart(const Paragraph& paragraph) const {
        return std::ranges::none_of(
            plane_.line_index.touching(paragraph.box.grown(0, paragraph.size / 2)),
            [&](std::uint32_t line) { return is_running_[line] && !paragraph.box.contains(plane_.lines[line].box); });
    }

    [[nodiscard]] bool is_near_drawing(const Paragraph& paragraph) const {
        const double em = paragraph.size;
        const Rect near = paragraph.box.grown(label_reach * em, label_reach * em);
        int bars = 0;
        for (const std::uint32_t number : plane_.shape_index.touching(near)) {
            const pdf::Shape& shape = plane_.shapes[number];
            if (plane_.shape_is_text[number] || shape.white || shape.box.area() > background * plane_.bounds.area() ||
                std::max(shape.box.width(), shape.box.height()) < smallest_drawing * em) {
                continue;
            }
            const bool is_label = paragraph.box.width() < running_text * em && em < largest_label;
            if (((shape.kind == pdf::Shape::Kind::stroke || shape.kind == pdf::Shape::Kind::sketch) && is_label) ||
                (shape.kind == pdf::Shape::Kind::picture && shape.box.contains(paragraph.box.centre()))) {
                return true;
            }
            const bool is_bar =
                shape.kind == pdf::Shape::Kind::fill && is_label && plane_.line_index.touching(shape.box).empty();
            bars += is_bar ? 1 : 0;
        }
        return bars > 1;
    }

    [[nodiscard]] bool may_be_cell(std::uint32_t line, const Block& own) const {
        return !is_running_[line] && !plane_.lines[line].is_marker && std::ranges::count(own, line) == 0;
    }

    [[nodiscard]] int cells_beside(const Block& own) const {
        int most = 0;
        for (const std::uint32_t number : own) {
            int count = 0;
            for (const auto step : {&Plane::left_of, &Plane::right_of}) {
                const Line* cell = &plane_.lines[number];
                for (int steps = 0; steps < 2; ++steps) {
                    cell = (plane_.*step)(*cell, row_reach * cell->size);
                    if (cell == nullptr || is_running_[cell - plane_.lines.data()]) {
                        break;
                    }
                    count += cell->is_marker ? 0 : 1;
                }
            }
            most = std::max(most, count);
        }
        return most;
    }

    /// It has rules on both sides and text beyond them, or cells beside it and a row like its own above or below.
    [[nodiscard]] bool is_cell(const Paragraph& paragraph, const Block& block) const {
        const double em = paragraph.size;
        const Rect& box = paragraph.box;
        const Walls walls = find_walls(plane_, plane_.lines[block.front()].box);
        const auto is_ruled = [&](const Wall& wall) {
            return plane_.has_vertical_rule({wall.x - 1, box.y0, wall.x + 1, box.y1});
        };
        const auto is_beyond = [&](std::uint32_t line) {
            return may_be_cell(line, block) && plane_.lines[line].box.overlap_x(box) < 0;
        };
        if (is_ruled(walls.left) && is_ruled(walls.right) &&
            std::ranges::any_of(plane_.line_index.touching(box.grown(row_reach * em, 0)), is_beyond)) {
            return true;
        }
        const auto is_row = [&](std::uint32_t line) { return may_be_cell(line, block) && cells_beside({line}) > 0; };
        return cells_beside(block) > (is_prose_block(paragraph) ? 1 : 0) &&
               std::ranges::any_of(plane_.line_index.touching(box.grown(0, column_reach * em)), is_row);
    }

    const Plane& plane_;
    std::vector<bool> is_running_;  ///< By line.
};

/// A label among a figure's labels is one of them, and so is one among cells.
void spread_role(Role role, std::vector<Paragraph>& paragraphs) {
    const BoxIndex index = BoxIndex::of(paragraphs);
    std::vector<const Paragraph*> pending;
    for (const Paragraph& paragraph : paragraphs) {
        if (paragraph.role == role) {
            pending.push_back(&paragraph);
        }
    }
    while (!pending.empty()) {
        const Paragraph& known = *pending.back();
        pending.pop_back();
        const double reach = (role == Role::figure ? label_reach : 1) * known.size;
        for (const std::uint32_t number : index.touching(known.box.grown(2 * reach, reach))) {
            Paragraph& other = paragraphs[number];
            if ((other.role == Role::body || (other.role == Role::table && role == Role::figure)) &&
                same_size(other.size, known.size) && other.box.width() < running_text * other.size &&
                !is_caption(other.text())) {
                other.role = role;
                pending.push_back(&other);
            }
        }
    }
}

}  // namespace

void find_roles(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs) {
    const RoleFinder finder(plane, blocks, paragraphs);
    for (std::size_t number = 0; number < blocks.size(); ++number) {
        Paragraph& paragraph = paragraphs[number];
        paragraph.role = finder.role_of(paragraph, blocks[number]);
        paragraph.near_page_edge = finder.is_in_margin(paragraph, wide_margin);
    }
    spread_role(Role::figure, paragraphs);
    spread_role(Role::table, paragraphs);
}

}  // namespace pdftx::layout
