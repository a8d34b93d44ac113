#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

// From baseline to baseline. Double spacing is believed only of long lines, or of a sentence that runs on.
constexpr double tightest_leading = 0.7;
constexpr double widest_leading = 1.75;
constexpr double double_spacing = 2.5;
constexpr double long_line = 20;

/// A line that starts further in, at such a distance, is a centred heading or a running head.
constexpr double deepest_indent = 6.5;

/// The one line straight above (-1) or below (+1). None if two stand side by side there, as under a wide heading.
std::uint32_t neighbour(const Plane& plane, const Line& line, double sign) {
    Rect search{line.box.x0, line.baseline, line.box.x1, line.baseline};
    search.add(Point{line.box.x0, line.baseline + sign * double_spacing * line.size});
    const auto distance = [&](std::uint32_t n) { return sign * (plane.lines[n].baseline - line.baseline) / line.size; };
    Block near = plane.line_index.touching(search.grown(2 * line.size, 0));
    std::erase_if(near, [&](std::uint32_t number) {
        const Line& other = plane.lines[number];
        // A short last line may end before an indented first line starts.
        const Line& upper = sign > 0 ? line : other;
        const Line& lower = sign > 0 ? other : line;
        const bool is_in_line = other.box.overlap_x(line.box) > 0 ||
                                (lower.box.x0 < upper.box.x0 && upper.box.width() > long_line * line.size &&
                                 lower.box.width() < 2 * line.size && is_letter(upper.letters[0].first) &&
                                 is_letter(lower.letters[0].first) && ends_sentence(lower.text()));
        const bool is_watermark = other.size > 3 * line.size;
        return other.is_marker || !is_in_line || is_watermark || distance(number) < tightest_leading;
    });
    std::ranges::sort(near, {}, distance);
    const bool is_shared = near.size() > 1 && distance(near[1]) - distance(near[0]) < tightest_leading / 2;
    return near.empty() || is_shared ? Plane::none : near[0];
}

/// The ink of the topmost fill under the line, if any. Rows of different colours are different rows.
std::optional<pdf::InkId> backdrop(const Plane& plane, const Line& line) {
    std::optional<pdf::InkId> ink;
    const Point middle = line.box.centre();
    for (const std::uint32_t number : plane.shape_index.touching({middle.x, middle.y, middle.x, middle.y})) {
        const pdf::Shape& shape = plane.shapes[number];
        if (shape.kind == pdf::Shape::Kind::fill && !plane.shape_is_text[number] &&
            shape.box.width() > line.box.width()) {
            ink = shape.white ? std::nullopt : std::optional(shape.ink);
        }
    }
    return ink;
}

bool may_stack(const Plane& plane, const Line& upper, const Line& lower) {
    const double leading = (lower.baseline - upper.baseline) / upper.size;
    const bool has_ruby =
        std::ranges::any_of(lower.letters, &Letter::has_ruby) || std::ranges::any_of(upper.letters, &Letter::has_ruby);
    const bool is_near = leading < (has_ruby ? double_spacing : widest_leading) ||
                         (leading < double_spacing &&
                          (upper.box.width() > long_line * upper.size || starts_mid_sentence(lower.text())) &&
                          !ends_sentence(upper.text()) && upper.box.x0 - lower.box.x0 < deepest_indent * upper.size);
    const Rect between{std::max(upper.box.x0, lower.box.x0), upper.baseline, std::min(upper.box.x1, lower.box.x1),
                       lower.baseline - lower.size / 2};
    return is_near && same_size(upper.size, lower.size) && !plane.has_horizontal_rule(between) &&
           backdrop(plane, upper) == backdrop(plane, lower);
}

}  // namespace

std::vector<Block> stack_lines(const Plane& plane) {
    std::vector<std::uint32_t> next(plane.lines.size(), Plane::none);
    std::vector<bool> is_top(plane.lines.size(), true);
    for (std::uint32_t number = 0; number < plane.lines.size(); ++number) {
        const Line& line = plane.lines[number];
        const std::uint32_t below = line.is_marker ? Plane::none : neighbour(plane, line, +1);
        if (below != Plane::none && neighbour(plane, plane.lines[below], -1) == number &&
            may_stack(plane, line, plane.lines[below])) {
            next[number] = below;
            is_top[below] = false;
        }
    }
    std::vector<Block> stacks;
    for (std::uint32_t top = 0; top < plane.lines.size(); ++top) {
        if (is_top[top]) {
            stacks.emplace_back();
            for (std::uint32_t number = top; number != Plane::none; number = next[number]) {
                stacks.back().push_back(number);
            }
        }
    }
    return stacks;
}

}  // namespace pdftx::layout
