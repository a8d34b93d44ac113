// The headings of narrow columns may stand no further apart than words. The figures under them show where they part.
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

/// A justified line has wide spaces everywhere, and another line under it.
bool is_prose_line(const Line& line) {
    const auto opens_small = [](const Letter& letter) { return letter.starts_word && is_lower(letter.first); };
    return std::ranges::count_if(line.letters, opens_small) > 4;
}

}  // namespace

void split_headings(Plane& plane) {
    std::vector<bool> numbers;
    std::ranges::transform(plane.lines, std::back_inserter(numbers), is_number);
    if (std::ranges::count(numbers, true) < 4) {
        return;
    }
    std::vector<std::vector<std::size_t>> cuts;
    for (const Line& line : plane.lines) {
        cuts.push_back(is_prose_line(line) ? std::vector<std::size_t>() : find_cuts(plane, line, numbers));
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
