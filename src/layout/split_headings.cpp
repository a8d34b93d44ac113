// The headings of narrow columns may stand no further apart than words. Their pitch, or the figures under them,
// show where they part.
#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

constexpr double reach_below = 11;

/// No plain space is as wide.
constexpr double narrowest_gutter = 0.42;

bool is_number(const Line& line) {
    return std::ranges::none_of(line.letters, is_letter, &Letter::first) &&
           std::ranges::any_of(line.letters, is_digit, &Letter::first);
}

std::vector<std::size_t> find_cuts(const Plane& plane, const Line& line, const std::vector<bool>& numbers) {
    const double em = line.size;
    const Block below =
        plane.line_index.touching({line.box.x0, line.box.y1 + em / 4, line.box.x1, line.box.y1 + reach_below * em});
    const auto has_column = [&](const auto& is_in_it) {
        return std::ranges::count_if(below, [&](auto n) { return numbers[n] && is_in_it(plane.lines[n].box); }) >= 2;
    };
    const auto ends_column = [&](double x) {
        return has_column([&](const Rect& box) { return std::abs(box.x1 - x) < same_edge / 2 * em; });
    };
    std::vector<std::size_t> cuts;
    for (std::size_t index = has_column([](const Rect&) { return true; }) ? 1 : line.letters.size();
         index < line.letters.size(); ++index) {
        const Letter& left = line.letters[index - 1];
        const Letter& right = line.letters[index];
        const double middle = (left.x1 + right.x0) / 2;
        const auto crosses = [&](auto n) { return plane.lines[n].box.x0 < middle && plane.lines[n].box.x1 > middle; };
        if (!right.starts_word || !has_column([&](const Rect& box) { return box.x0 > middle; }) ||
            std::ranges::count_if(below, crosses) > (is_lower(right.first) ? 0 : 1)) {
            continue;
        }
        const bool is_wide = right.x0 - left.x1 > narrowest_gutter * em && !is_one_of(left.first, U".:,;") &&
                             (ends_column(line.box.x1) || has_column([&](const Rect& box) { return box.x1 < middle; }));
        if (is_wide || (!is_lower(right.first) && ends_column(left.x1) && ends_column(line.box.x1))) {
            cuts.push_back(index);
        }
    }
    return cuts;
}

/// The labels of an axis stand at an even pitch, however little room that leaves between them.
std::vector<std::size_t> cuts_along_axis(const Plane& plane, Line& line) {
    constexpr double narrowest_gap = 0.3;
    const Line* before = plane.left_of(line, marker_reach * line.size);
    const Line* after = plane.right_of(line, marker_reach * line.size);
    std::vector<std::size_t> cuts;
    std::vector<double> middles;
    if (before != nullptr && before->first_word().size() == before->letters.size()) {
        middles.push_back(before->box.centre().x);
    }
    for (const std::span<Letter> word : words_of(line.letters)) {
        const std::size_t index = word.data() - line.letters.data();
        if (is_lower(word[0].first) ||
            (index > 0 && word[0].x0 - line.letters[index - 1].x1 < narrowest_gap * line.size)) {
            return {};
        }
        middles.push_back((word.front().x0 + word.back().x1) / 2);
        cuts.insert(cuts.end(), index > 0 ? 1 : 0, index);
    }
    if (after != nullptr && after->first_word().size() == after->letters.size()) {
        middles.push_back(after->box.centre().x);
    }
    bool is_even = middles.size() >= 4;
    for (std::size_t at = 2; at < middles.size(); ++at) {
        is_even &= std::abs(middles[at] - 2 * middles[at - 1] + middles[at - 2]) < same_edge * line.size;
    }
    return is_even ? cuts : std::vector<std::size_t>();
}

bool is_prose_line(const Line& line) {
    const auto opens_small = [](const Letter& letter) { return letter.starts_word && is_lower(letter.first); };
    const bool goes_on = is_lower(line.letters[0].first) && line.box.width() > running_text * line.size;
    return std::ranges::count_if(line.letters, opens_small) > (goes_on ? 0 : 4);
}

}  // namespace

void split_headings(Plane& plane) {
    std::vector<bool> numbers;
    std::ranges::transform(plane.lines, std::back_inserter(numbers), is_number);
    const bool has_figures = std::ranges::count(numbers, true) >= 4;
    std::vector<std::vector<std::size_t>> cuts(plane.lines.size());
    for (std::size_t number = 0; number < cuts.size(); ++number) {
        if (Line& line = plane.lines[number]; !is_prose_line(line)) {
            cuts[number] = cuts_along_axis(plane, line);
            if (cuts[number].empty() && has_figures) {
                cuts[number] = find_cuts(plane, line, numbers);
            }
        }
    }
    std::vector<Line> lines = std::move(plane.lines);
    for (std::size_t number = 0; number < cuts.size(); ++number) {
        for (auto cut = cuts[number].rbegin(); cut != cuts[number].rend(); ++cut) {
            lines.push_back(lines[number].split_off(*cut));
        }
    }
    plane.set_lines(std::move(lines));
}

}  // namespace pdftx::layout
