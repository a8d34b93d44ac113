#include <numeric>

#include "layout/characters.hpp"
#include "layout/passes.hpp"
#include "layout/rows.hpp"

namespace pdftx::layout {
namespace {

/// Stretches this close are one line, in whatever order they were painted.
constexpr double plain_space = 0.42;

/// With nothing above or below to go by, a gap up to this is a space.
constexpr double lone_space = 1.1;

/// Justified text in a narrow column stretches its spaces up to this.
constexpr double stretched_space = 3.5;

/// How far up and down a gutter is followed, and how narrow it may get.
constexpr double gutter_reach = 5;
constexpr double narrowest_gutter = 0.42;

/// The next line of the same paragraph lies within this.
constexpr double line_reach = 1.7;

/// The edges of a gutter are exact, and those of chance spaces are not.
constexpr double exactly = same_edge / 2;

bool share_a_line(const Line& a, const Line& b, bool touching) {
    constexpr double level = 0.25;
    constexpr double script_reach = 0.55;
    constexpr double smallest_script = 0.45;
    const double small = std::min(a.size, b.size);
    const double large = std::max(a.size, b.size);
    const double shift = std::abs(a.baseline - b.baseline);
    const Line& smaller = a.size < b.size ? a : b;
    const bool is_script = touching && !same_size(a.size, b.size) && smaller.box.width() < 3 * large;
    return small > smallest_script * large && shift < (is_script ? script_reach * large : level * small);
}

struct Evidence {
    int aligned = 0;       ///< Rows with the same gap, and an edge in line with it.
    bool closed = false;   ///< Some row runs across the gap.
    bool bridged = false;  ///< The very next row runs across the gap.
};

/// Follows a gap up (-1) or down (+1) the page until text closes it.
Evidence follow_gap(const Plane& plane, const Line& left, const Line& right, double sign) {
    const double em = left.size;
    Rect search{left.box.x1 - em, left.baseline, right.box.x0 + em, left.baseline};
    search.add(Point{search.x0, left.baseline + sign * gutter_reach * em});
    auto near = plane.line_index.touching(search);
    const auto distance = [&](std::uint32_t n) { return sign * (plane.lines[n].baseline - left.baseline) / em; };
    std::erase_if(near, [&](std::uint32_t n) { return distance(n) < 0.5; });
    std::ranges::sort(near, {}, distance);

    Evidence evidence;
    double last_aligned = 0;
    Rect channel{left.box.x1, 0, right.box.x0, 0};
    for (const std::uint32_t number : near) {
        const Rect& box = plane.lines[number].box;
        if (box.overlap_x(channel) > 0) {
            const bool keep_right = channel.x1 - box.x1 > box.x0 - channel.x0;
            (keep_right ? channel.x0 : channel.x1) = keep_right ? box.x1 : box.x0;
        }
        if (channel.width() < narrowest_gutter * em) {
            evidence.closed = true;
            evidence.bridged = evidence.aligned == 0 && distance(number) < line_reach;
            break;
        }
        const bool starts_in_line = std::abs(box.x0 - right.box.x0) < exactly * em;
        const bool ends_in_line = std::abs(box.x1 - left.box.x1) < exactly * em;
        if ((starts_in_line || ends_in_line) && distance(number) > last_aligned + 0.5) {
            ++evidence.aligned;
            last_aligned = distance(number);
        }
    }
    return evidence;
}

/// Whether the line has another gap of just this width, as justified lines do.
bool is_evenly_spaced(const Plane& plane, const Line& left, const Line& right) {
    const double gap = right.box.x0 - left.box.x1;
    const auto matches = [&](const Line* other, const Line& beside) {
        return other != nullptr && std::abs(-other->box.overlap_x(beside.box) - gap) < exactly * left.size;
    };
    return matches(plane.left_of(left, 2 * gap), left) || matches(plane.right_of(right, 2 * gap), right);
}

/// Headings of columns stand on a rule, and each starts with a capital.
bool are_column_headings(const Plane& plane, const Line& left, const Line& right) {
    constexpr double narrowest_gap = 0.8;
    constexpr double longest_heading = 8;
    const Rect below{left.box.x1, left.baseline, right.box.x0, left.baseline + left.size};
    return below.width() > narrowest_gap * left.size && left.box.width() < longest_heading * left.size &&
           is_upper(left.letters.front().first) && is_upper(right.letters.front().first) &&
           is_letter(left.letters.back().first) && plane.has_horizontal_rule(below);
}

/// A narrow cell that is justified has spaces of any width. Its other lines run across them.
bool is_in_justified_cell(const Plane& plane, const Line& left, const Line& right) {
    constexpr double most_padding = 1;
    const Rect gap{left.box.x1, left.box.y0, right.box.x0, left.box.y1};
    const bool are_words = is_letter(left.letters.back().first) &&
                           (is_letter(right.letters.front().first) || is_digit(right.letters.front().first));
    const std::optional<Rect> cell = are_words ? ruled_cell(plane, gap, left.size) : std::nullopt;
    if (!cell || !cell->contains(right.box.centre()) || !cell->contains(left.box.centre())) {
        return false;
    }
    Rect row;
    bool is_crossed = is_lower(right.letters.front().first) && is_evenly_spaced(plane, left, right);
    bool is_last = true;
    for (const std::uint32_t number : plane.line_index.touching(cell->grown(-1, -1))) {
        const Line& line = plane.lines[number];
        if (share_a_line(line, left, false)) {
            row.add(line.box);
        } else if (cell->contains(line.box.centre())) {
            is_crossed |= line.box.overlap_x(gap) > std::min(left.size, gap.width()) / 2;
            is_last &= line.baseline < left.baseline;
        }
    }
    return is_crossed && !is_last && cell->width() - row.width() < 2 * most_padding * left.size;
}

bool is_space(const Plane& plane, const Line& left, const Line& right) {
    const double gap = (right.box.x0 - left.box.x1) / std::max(left.size, right.size);
    if (plane.has_vertical_rule({left.box.x1, left.box.y0, right.box.x0, left.box.y1}) ||
        are_column_headings(plane, left, right)) {
        return false;
    }
    // A sentence goes on after an icon. What follows the key of a legend is a label of its own.
    if (!plane.things_between(left.letters.back(), right.letters.front()).empty()) {
        const char32_t next = right.letters.front().first;
        const bool is_legend =
            drawn_bullet_of(plane, left).has_value() && left.box.width() < narrowest_column * left.size;
        return (is_lower(next) || is_one_of(next, U".,;:)") || is_left_hanging(left.text())) && !is_legend;
    }
    if (is_in_justified_cell(plane, left, right)) {
        return true;
    }
    if (gap > stretched_space) {
        return false;
    }
    const Evidence above = follow_gap(plane, left, right, -1);
    const Evidence below = follow_gap(plane, left, right, +1);
    const int aligned = above.aligned + below.aligned;
    // Justified lines may have their spaces under each other by chance, but soon close them again.
    if (gap < lone_space && aligned <= 2 && above.closed && below.closed && is_lower(right.letters.front().first)) {
        return true;
    }
    if (aligned >= 2) {
        return false;
    }
    const bool is_enclosed = above.closed && below.closed && gap < lone_space && same_size(left.size, right.size);
    if (!above.bridged && !below.bridged && !is_enclosed) {
        return gap < (aligned == 0 ? lone_space : lone_space * 0.7);
    }
    return gap < lone_space * 1.5 || (aligned == 0 && is_evenly_spaced(plane, left, right)) ||
           (above.bridged && below.bridged && gap < stretched_space * 0.7);
}

class Groups {
public:
    explicit Groups(std::size_t count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

    std::uint32_t find(std::uint32_t item) {
        while (parent_[item] != item) {
            item = parent_[item] = parent_[parent_[item]];
        }
        return item;
    }
    void unite(std::uint32_t a, std::uint32_t b) { parent_[find(a)] = find(b); }

private:
    std::vector<std::uint32_t> parent_;
};

void join_with_neighbours(const Plane& plane, std::uint32_t number, Groups& groups) {
    const Line& line = plane.lines[number];
    Rect reach = line.box;
    reach.x1 += (plane.shapes.empty() ? 1 : 2) * stretched_space * line.size;
    const Line* next = nullptr;
    for (const std::uint32_t candidate : plane.line_index.touching(reach)) {
        const Line& other = plane.lines[candidate];
        const bool touching = other.box.x0 - line.box.x1 < plain_space * std::min(line.size, other.size);
        const bool is_next_cell = other.box.x0 > line.box.x1 && same_size(line.size, other.size) &&
                                  are_tagged_apart(line.letters.back(), other.letters.front());
        if (!share_a_line(line, other, touching) || is_next_cell) {
            continue;
        }
        if (touching) {
            groups.unite(number, candidate);
        }
        if (other.box.x1 > line.box.x1 && (next == nullptr || other.box.x0 < next->box.x0)) {
            next = &other;
        }
    }
    if (next != nullptr) {
        const auto next_number = static_cast<std::uint32_t>(next - plane.lines.data());
        if (groups.find(next_number) != groups.find(number) && is_space(plane, line, *next)) {
            groups.unite(number, next_number);
        }
    }
}

}  // namespace

void join_across_gaps(Plane& plane) {
    Groups groups(plane.lines.size());
    for (std::uint32_t number = 0; number < plane.lines.size(); ++number) {
        join_with_neighbours(plane, number, groups);
    }
    std::vector<std::vector<Letter>> joined(plane.lines.size());
    for (std::uint32_t number = 0; number < plane.lines.size(); ++number) {
        std::vector<Letter>& letters = joined[groups.find(number)];
        letters.insert(letters.end(), plane.lines[number].letters.begin(), plane.lines[number].letters.end());
    }
    std::vector<Line> lines;
    for (std::vector<Letter>& letters : joined) {
        if (!letters.empty()) {
            if (!std::ranges::is_sorted(letters, {}, &Letter::x0)) {
                std::ranges::stable_sort(letters, {}, &Letter::x0);
            }
            lines.push_back(Line::of(std::move(letters)));
        }
    }
    plane.set_lines(std::move(lines));
}

}  // namespace pdftx::layout
