#include "layout/plane.hpp"

#include <utility>

#include "layout/characters.hpp"

namespace pdftx::layout {
namespace {

constexpr double size_tolerance = 0.08;

/// Baselines this close, in ems, are one row.
constexpr double row_tolerance = 0.35;

/// The letter that sets a line's size and baseline: the middle one of its largest common size.
const Letter& typical_letter(const std::vector<Letter>& letters) {
    constexpr double common = 0.25;
    std::vector<const Letter*> sample;
    for (const Letter& letter : letters) {
        if (is_letter(letter.first) || is_digit(letter.first)) {
            sample.push_back(&letter);
        }
    }
    if (sample.empty()) {
        return letters.front();
    }
    const auto large = sample.begin() + static_cast<std::ptrdiff_t>(common * static_cast<double>(sample.size() - 1));
    std::ranges::nth_element(sample, large, std::greater{}, &Letter::size);
    double size = (*large)->size;
    // Words in small capitals may fill most of a line, but its few others have the paragraph's size.
    constexpr double smallest_capitals = 0.7;
    const auto is_ordinary = [&](const Letter* letter) {
        return is_lower(letter->first) && letter->size * smallest_capitals < size;
    };
    if (const auto ordinary = std::find_if(sample.begin(), large, is_ordinary);
        ordinary != large && is_upper((*large)->first)) {
        size = (*ordinary)->size;
    }
    std::erase_if(sample, [size](const Letter* letter) { return !same_size(letter->size, size); });
    const auto middle = sample.begin() + std::ssize(sample) / 2;
    std::ranges::nth_element(sample, middle, {}, &Letter::baseline);
    return **middle;
}

const Line* nearest_in_row(const Plane& plane, const Line& line, double x0, double x1) {
    const Line* nearest = nullptr;
    for (const std::uint32_t number : plane.line_index.touching({x0, line.box.y0, x1, line.box.y1})) {
        const Line& other = plane.lines[number];
        const double middle = other.box.centre().x;
        const bool is_beside = (middle > line.box.x1 && x1 > line.box.x1) || (middle < line.box.x0 && x0 < line.box.x0);
        if (is_beside && std::abs(other.baseline - line.baseline) < row_tolerance * line.size &&
            (nearest == nullptr || other.box.overlap_x(line.box) > nearest->box.overlap_x(line.box))) {
            nearest = &other;
        }
    }
    return nearest;
}

}  // namespace

bool same_size(double a, double b) {
    return std::abs(a - b) <= size_tolerance * std::max(a, b);
}

std::u32string text_of(std::span<const Letter> letters) {
    std::u32string text;
    for (const Letter& letter : letters) {
        if (letter.starts_word && !text.empty()) {
            text += U' ';
        }
        text += letter.first == 0 ? U"\uFFFD" : letter.glyph->text;
    }
    return text;
}

std::vector<std::span<Letter>> words_of(std::span<Letter> letters) {
    std::vector<std::span<Letter>> words;
    for (auto begin = letters.begin(); begin != letters.end();) {
        const auto end = std::find_if(begin + 1, letters.end(), [](const Letter& l) { return l.starts_word; });
        words.emplace_back(std::exchange(begin, end), end);
    }
    return words;
}

Line Line::of(std::vector<Letter> letters) {
    const Letter& typical = typical_letter(letters);
    Line line{.box = typical.box(), .baseline = typical.baseline, .size = typical.size};
    for (const Letter& letter : letters) {
        line.box.add(Rect{letter.x0, line.baseline, letter.x1, line.baseline});
    }
    line.letters = std::move(letters);
    return line;
}

Line Line::split_off(std::size_t index) {
    const auto cut = letters.begin() + static_cast<std::ptrdiff_t>(index);
    Line rest = of({cut, letters.end()});
    letters.erase(cut, letters.end());
    const bool followed_marker = follows_marker;
    *this = of(std::move(letters));
    follows_marker = followed_marker;
    return rest;
}

std::u32string Line::text() const {
    return text_of(letters);
}

std::span<const Letter> Line::first_word() const {
    const auto next = std::find_if(letters.begin() + 1, letters.end(), [](const Letter& letter) {
        return letter.starts_word || is_unspaced(letter.first);
    });
    return {letters.begin(), next};
}

void Plane::attach(std::uint32_t glyph, const Letter& owner) {
    std::uint32_t last = glyph;
    while (companion[last] != none) {
        last = companion[last];
    }
    companion[last] = std::exchange(companion[owner.number], glyph);
}

std::vector<std::uint32_t> glyphs_of(const Plane& plane, std::span<const Letter> letters) {
    std::vector<std::uint32_t> glyphs;
    glyphs.reserve(letters.size());
    for (const Letter& letter : letters) {
        for (std::uint32_t number = letter.number; number != Plane::none; number = plane.companion[number]) {
            glyphs.push_back(number);
        }
    }
    return glyphs;
}

void Plane::set_lines(std::vector<Line> new_lines) {
    lines = std::move(new_lines);
    line_index = BoxIndex::of(lines);
}

bool Plane::has_horizontal_rule(const Rect& gap) const {
    return std::ranges::any_of(shape_index.touching(gap), [&](std::uint32_t number) {
        const pdf::Shape& shape = shapes[number];
        return shape.kind == pdf::Shape::Kind::rule && !shape_is_text[number] &&
               shape.box.width() > shape.box.height() && shape.box.overlap_x(gap) > gap.width() / 2;
    });
}

bool Plane::has_vertical_rule(const Rect& gap) const {
    return std::ranges::any_of(shape_index.touching(gap), [&](std::uint32_t number) {
        const pdf::Shape& shape = shapes[number];
        return shape.kind == pdf::Shape::Kind::rule && shape.box.height() > shape.box.width() &&
               shape.box.overlap_y(gap) > gap.height() / 2;
    });
}

std::vector<std::uint32_t> Plane::things_between(const Letter& left, const Letter& right) const {
    constexpr double smallest = 0.25;
    constexpr double largest = 2.5;
    const double em = left.size;
    if (right.x0 - left.x1 < 2 * smallest * em) {
        return {};
    }
    const Rect gap{left.x1, left.baseline - em / 2, right.x0, left.baseline - em / 5};
    std::vector<std::uint32_t> things = shape_index.touching(gap);
    std::erase_if(things, [&](std::uint32_t number) {
        const pdf::Shape& shape = shapes[number];
        return shape_is_text[number] || shape.kind == pdf::Shape::Kind::sketch || shape.box.width() < smallest * em ||
               (shape.kind == pdf::Shape::Kind::rule && (shape.box.width() < em || left.glyph->font->maths)) ||
               std::max(shape.box.width(), shape.box.height()) > largest * em ||
               shape.box.overlap_x(gap) < shape.box.width() - em / 10 || (shape.white && shape.opaque);
    });
    return things;
}

const Line* Plane::right_of(const Line& line, double reach) const {
    return nearest_in_row(*this, line, line.box.x1, line.box.x1 + reach);
}

const Line* Plane::left_of(const Line& line, double reach) const {
    return nearest_in_row(*this, line, line.box.x0 - reach, line.box.x0);
}

}  // namespace pdftx::layout
