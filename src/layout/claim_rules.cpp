#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// A rule that overhangs the text by more than this is a border.
constexpr double overhang = 0.6;

// Where underlines and bars lie, measured down from the baseline.
constexpr double lowest_underline = 0.33;
constexpr double highest_underline = -0.05;
constexpr double highest_bar = -1.0;
constexpr double highest_strike = -0.42;
constexpr double lowest_strike = -0.15;
constexpr double lowest_underscore = 0.03;  // TeX draws it as a rule on the baseline.

/// A bar over this many letters of prose is a border.
constexpr int shortest_word = 4;

std::span<Letter> letters_along(Line& line, const Rect& rule) {
    const auto is_along = [&rule](const Letter& letter) {
        const double middle = (letter.x0 + letter.x1) / 2;
        return middle >= rule.x0 && middle <= rule.x1;
    };
    const auto begin = std::ranges::find_if(line.letters, is_along);
    return {begin, std::find_if_not(begin, line.letters.end(), is_along)};
}

bool holds_a_word(std::span<const Letter> letters) {
    int run = 0;
    return std::ranges::any_of(letters, [&run](const Letter& letter) {
        run = is_letter(letter.first) && !letter.glyph->font->maths && !letter.script ? run + 1 : 0;
        return run >= shortest_word;
    });
}

/// Browsers interrupt an underline at each descender.
void close_gaps_in_underlines(Line& line) {
    if (line.decorations.empty()) {
        return;
    }
    const auto is_wordy = [](const Letter& letter) { return is_letter(letter.first) && !letter.script; };
    for (auto begin = line.letters.begin(), end = begin; begin != line.letters.end(); begin = end) {
        end = std::find_if(begin + 1, line.letters.end(), [&](const Letter& letter) {
            return letter.starts_word || !is_wordy(letter) || !is_wordy(*begin) || is_unspaced(letter.first);
        });
        if (2 * std::ranges::count(begin, end, true, &Letter::underline) >= end - begin) {
            std::for_each(begin, end, [](Letter& letter) { letter.underline = true; });
        }
    }
}

/// Claims the erasable horizontal rules in a band of each line, as far as `claim` wants them.
template <typename Claim>
void claim_in_band(Plane& plane, double top, double bottom, const Claim& claim) {
    for (Line& line : plane.lines) {
        // A heading's underline starts under its number.
        const Line* marker = line.follows_marker ? plane.left_of(line, marker_reach * line.size) : nullptr;
        const Rect band{(marker != nullptr ? marker->box.x0 : line.box.x0) - overhang * line.size,
                        line.baseline + top * line.size, line.box.x1 + overhang * line.size,
                        line.baseline + bottom * line.size};
        for (const std::uint32_t number : plane.shape_index.touching(band)) {
            const pdf::Shape& shape = plane.shapes[number];
            if (shape.kind == pdf::Shape::Kind::rule && shape.erasable && !plane.shape_is_text[number] &&
                shape.box.width() > 2 * shape.box.height() && shape.box.x0 >= band.x0 && shape.box.x1 <= band.x1 &&
                shape.box.x1 > line.box.x0 && !plane.has_vertical_rule(shape.box.grown(1, 1))) {
                plane.shape_is_text[number] = claim(line, number, letters_along(line, shape.box));
            }
        }
    }
}

}  // namespace

void claim_rules(Plane& plane) {
    claim_in_band(plane, highest_underline, lowest_underline,
                  [&plane](Line& line, std::uint32_t rule, std::span<Letter> along) {
                      for (Letter& letter : along) {
                          letter.underline = true;
                      }
                      const bool is_underscore =
                          along.empty() && plane.shapes[rule].box.y1 < line.baseline + lowest_underscore * line.size;
                      (is_underscore ? line.bars : line.decorations).push_back(rule);
                      return true;
                  });
    for (Line& line : plane.lines) {
        close_gaps_in_underlines(line);
    }
    claim_in_band(plane, highest_strike, lowest_strike, [](Line& line, std::uint32_t rule, std::span<Letter> along) {
        const auto is_on_line = [](const Letter& letter) { return !letter.script && !letter.glyph->font->maths; };
        if (along.size() < 2 || !std::ranges::all_of(along, is_on_line)) {
            return false;
        }
        std::ranges::for_each(along, [](Letter& letter) { letter.struck = true; });
        line.decorations.push_back(rule);
        return true;
    });
    claim_in_band(plane, highest_bar, highest_underline, [](Line& line, std::uint32_t rule, std::span<Letter> along) {
        if (along.empty() || holds_a_word(along)) {
            return false;
        }
        // A citation that is a link has an underline of its own.
        const auto is_raised = [&line](const Letter& letter) {
            return letter.script && letter.baseline < line.baseline && !letter.glyph->font->maths;
        };
        const bool is_raised_link =
            std::ranges::all_of(along, is_raised) && std::ranges::any_of(line.letters, [&](const Letter& letter) {
                return is_raised(letter) && letter.first == U'[';
            });
        (is_raised_link ? line.decorations : line.bars).push_back(rule);
        return true;
    });
}

}  // namespace pdftx::layout
