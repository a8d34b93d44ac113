#include "layout/characters.hpp"
#include "layout/passes.hpp"
#include "layout/walls.hpp"

namespace pdftx::layout {
namespace {

/// Punctuation may hang into the margin of justified text by this much.
constexpr double same_right_edge = 0.45;

/// How far up and down other lines are asked how a single line is aligned.
constexpr double neighbourhood = 5;
constexpr double district = 15;

/// The spread of some measure of the lines.
template <typename Measure>
double spread(const Plane& plane, std::span<const std::uint32_t> lines, const Measure& measure) {
    Rect range;
    for (const std::uint32_t number : lines) {
        range.add(Point{measure(plane.lines[number].box), 0});
    }
    return range.width() / plane.lines[lines.front()].size;
}

/// How many lines nearby share each of a line's edges, and no other.
struct Votes {
    int left = 0;
    int centre = 0;
    int right = 0;
    int both = 0;
    int far_left = 0;  ///< Enough to show that a single other vote is chance.
};

Votes ask_neighbours(const Plane& plane, const Line& line) {
    Votes votes;
    for (const std::uint32_t number : plane.line_index.touching(line.box.grown(0, district * line.size))) {
        const Line& other = plane.lines[number];
        const auto is_near = [&](double a, double b) { return std::abs(a - b) < same_edge * line.size; };
        const bool left = is_near(other.box.x0, line.box.x0);
        const bool right = is_near(other.box.x1, line.box.x1);
        if (other.box.overlap_y(line.box) < -neighbourhood * line.size) {
            votes.far_left += left && !right ? 1 : 0;
        } else if (&other != &line) {
            votes.both += left && right ? 1 : 0;
            votes.left += left && !right ? 1 : 0;
            // The first line of a paragraph is indented, and not set to the right for that.
            votes.right += right && !left && line.box.width() < running_text * line.size ? 1 : 0;
            votes.centre += !left && !right && is_near(other.box.centre().x, line.box.centre().x) ? 1 : 0;
        }
    }
    return votes;
}

Align align_of_single_line(const Plane& plane, const Line& line) {
    if (line.follows_marker || !line.leader.empty()) {
        return Align::left;
    }
    const Votes votes = ask_neighbours(plane, line);
    const Walls walls = find_walls(plane, line.box);
    const double before = (line.box.x0 - walls.left.x) / line.size;
    const double after = (walls.right.x - line.box.x1) / line.size;
    const bool is_enclosed = walls.left.kind == walls.right.kind && walls.right.kind != Wall::Kind::text;
    if (votes.left > std::max(votes.centre, votes.right) ||
        (votes.left + votes.far_left > 1 && votes.centre + votes.right == 1) ||
        (votes.left > 0 && votes.left + votes.far_left > votes.centre + votes.right)) {
        return Align::left;
    }
    const bool starts_at_margin =
        walls.left.kind == Wall::Kind::page && after > before + 4 &&
        plane.line_index
                .touching({plane.bounds.x0, plane.bounds.y0, line.box.x0 - same_edge * line.size, plane.bounds.y1})
                .size() <= 1;
    if (starts_at_margin) {
        return Align::left;
    }
    if ((is_enclosed && std::abs(before - after) < 4 * same_edge && votes.both == 0) || votes.centre > votes.right) {
        return Align::centre;
    }
    const bool hugs_right = walls.right.kind == Wall::Kind::drawn
                                ? after < 1 && before > 2
                                : walls.right.kind == Wall::Kind::page && line.box.x0 > plane.bounds.centre().x &&
                                      4 * after < (line.box.x0 - plane.bounds.x0) / line.size;
    return votes.right > 0 || hugs_right ? Align::right : Align::left;
}

/// As justified lines do that wrap around a picture, and lines set to the right do not.
bool mostly_start_together(const Plane& plane, std::span<const std::uint32_t> lines) {
    std::size_t together = 0;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        together +=
            spread(plane, lines.subspan(index - 1, 2), [](const Rect& box) { return box.x0; }) < same_edge ? 1 : 0;
    }
    return 2 * together >= lines.size();
}

Align align_of(const Plane& plane, const Block& block) {
    const Line& first = plane.lines[block.front()];
    if (block.size() == 1) {
        return align_of_single_line(plane, first);
    }
    const std::span lines(block);
    const auto left = [](const Rect& box) { return box.x0; };
    const auto right = [](const Rect& box) { return box.x1; };
    if (spread(plane, lines, left) > same_edge && !first.follows_marker) {
        const double centres = spread(plane, lines, [](const Rect& box) { return box.centre().x; });
        if (centres < 2 * same_edge && 3 * centres < spread(plane, lines, left)) {
            return Align::centre;
        }
        const bool is_indented = block.size() == 2 ? first.box.width() > running_text * first.size
                                                   : spread(plane, lines.subspan(1), left) < same_edge;
        if (spread(plane, lines, right) < same_edge && !is_indented && !mostly_start_together(plane, block)) {
            return Align::right;
        }
    }
    if (spread(plane, lines.first(block.size() - 1), right) > same_right_edge) {
        return Align::left;
    }
    // One or two full lines may end together by chance.
    const auto near = plane.line_index.touching(first.box.grown(0, district * first.size));
    const auto flush = std::ranges::count_if(near, [&](std::uint32_t number) {
        return std::abs(plane.lines[number].box.x1 - first.box.x1) < same_edge * first.size / 4;
    });
    const bool is_proven =
        block.size() > 3 || (flush >= 3 && (block.size() == 3 || first.box.width() > running_text * first.size));
    return is_proven ? Align::justified : Align::left;
}

bool is_full(const Plane& plane, const Block& block, const Paragraph& paragraph) {
    constexpr double longest_word = 6;
    const Line& last = plane.lines[block.back()];
    if (block.size() == 1) {
        double edge = last.box.x1;
        for (const std::uint32_t number : plane.line_index.touching(last.box.grown(0, neighbourhood * last.size))) {
            const Line& other = plane.lines[number];
            const bool is_centred_on_it = std::abs(other.box.centre().x - last.box.centre().x) < last.size;
            const bool is_in_column = same_size(other.size, last.size) &&
                                      (is_centred_on_it || other.box.x0 > last.box.x0 - longest_word * last.size);
            edge = is_in_column ? std::max(edge, other.box.x1) : edge;
        }
        return last.box.width() > running_text * last.size * 0.75 && edge - last.box.x1 < longest_word * last.size;
    }
    return paragraph.box.x1 - last.box.x1 < (paragraph.align == Align::justified ? 1 : longest_word) * last.size;
}

bool follows_formula(const Plane& plane, const Paragraph& paragraph) {
    constexpr double reach = 3;
    constexpr double column = 25;
    const Rect& box = paragraph.box;
    const Rect above{box.x0, box.y0 - reach * paragraph.size, std::max(box.x1, box.x0 + column * paragraph.size / 2),
                     box.y0};
    return std::ranges::any_of(plane.line_index.touching(above), [&](std::uint32_t number) {
        const Line& line = plane.lines[number];
        return !line.is_marker && !has_prose(plane, {number}) &&
               std::ranges::any_of(line.letters, [](const Letter& l) { return l.kind == Letter::Kind::inset; });
    });
}

}  // namespace

Paragraph measure(const Plane& plane, const Block& block) {
    const Line& first = plane.lines[block.front()];
    Paragraph paragraph{.page = plane.page->index,
                        .to_page = plane.from_page.inverse(),
                        .vertical = plane.vertical,
                        .size = first.size,
                        .first_baseline = first.baseline,
                        .line_count = static_cast<int>(block.size()),
                        .align = align_of(plane, block),
                        .follows_marker = first.follows_marker};
    for (const std::uint32_t number : std::span(block).subspan(1)) {
        paragraph.box.add(plane.lines[number].box);
    }
    if (block.size() > 1) {
        paragraph.leading = (plane.lines[block.back()].baseline - first.baseline) / (paragraph.line_count - 1);
        const bool has_start = paragraph.align == Align::left || paragraph.align == Align::justified;
        paragraph.indent = has_start ? first.box.x0 - paragraph.box.x0 : 0;
    }
    paragraph.box.add(first.box);
    for (const std::uint32_t number : block) {
        paragraph.lines.push_back({plane.lines[number].box, plane.lines[number].rule});
        paragraph.is_unsure |= plane.lines[number].is_unsure;
    }
    paragraph.last_line_full = is_full(plane, block, paragraph);
    paragraph.follows_formula = follows_formula(plane, paragraph);
    return paragraph;
}

}  // namespace pdftx::layout
