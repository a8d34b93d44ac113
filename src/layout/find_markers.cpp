#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// A gap after the first word is a tab when it is at least this, and this many times the line's other spaces.
constexpr double narrowest_tab = 0.45;
constexpr double tab_to_space = 1.4;

constexpr double line_reach = 1.2;

bool is_bullet_word(std::span<const Letter> word) {
    // A half-width kana is no word by itself: a font with no Unicode has been read as Japanese.
    const bool is_misread = word[0].first >= U'ｦ' && word[0].first <= U'ﾝ';
    return word.size() == 1 && (is_bullet(word[0].first) || is_misread) &&
           (word[0].first != 0 || !word[0].glyph->font->oversized);
}

/// These are also ordinary text, so their place must confirm them.
bool may_be_marker(std::span<const Letter> word) {
    const std::u32string text = text_of(word);
    const bool numbers_line =
        text.size() > 1 && text.ends_with(U':') && is_digit(text[0]) && is_row_label(text.substr(0, text.size() - 1));
    return is_enumerator(text) || numbers_line ||
           (text.size() == 1 && (is_one_of(text[0], U"-–—*o§") || word[0].glyph->font->maths));
}

bool is_set_off_by_tab(const Line& line, std::size_t length) {
    const auto gap_before = [&](std::size_t index) { return line.letters[index].x0 - line.letters[index - 1].x1; };
    double space = 0;
    for (std::size_t index = length + 1; index < line.letters.size() && space == 0; ++index) {
        space = line.letters[index].starts_word ? gap_before(index) : 0;
    }
    return gap_before(length) > std::max(narrowest_tab * line.size, tab_to_space * space);
}

bool has_hanging_line(const Plane& plane, const Line& line, double text_x) {
    const double y = line.baseline + line_reach * line.size;
    return std::ranges::any_of(
        plane.line_index.touching({text_x, y - line.size / 2, text_x + line.size, y}),
        [&](std::uint32_t number) { return std::abs(plane.lines[number].box.x0 - text_x) < same_edge * line.size; });
}

/// The line above is long, starts at the same edge, and stops at a word such as "section" that the number completes.
bool completes_line_above(const Plane& plane, const Line& line) {
    const double y = line.baseline - (line_reach + descent) * line.size;
    return is_digit(line.letters[0].first) &&
           std::ranges::any_of(plane.line_index.touching({line.box.x0, y, line.box.x1, y}), [&](std::uint32_t number) {
               const Line& above = plane.lines[number];
               return std::abs(above.box.x0 - line.box.x0) < same_edge * line.size &&
                      same_size(above.size, line.size) && above.box.x1 > line.box.x1 - same_edge * line.size &&
                      above.bars.empty() && above.leader.empty() && above.box.width() > running_text * line.size &&
                      is_lower(above.letters.back().first) && !above.letters.back().bold && !line.letters[0].bold &&
                      is_letter(above.letters[0].first);
           });
}

/// How many letters at the line's start are a marker.
std::size_t marker_length(const Plane& plane, const Line& line) {
    const auto& letters = line.letters;
    const auto is_raised = [&](const Letter& letter) { return letter.script && letter.baseline < line.baseline; };
    const auto text = std::ranges::find_if_not(letters, is_raised);
    if (text != letters.begin() && text != letters.end() && !text->script && !text->glyph->font->maths) {
        return text - letters.begin();
    }
    if (letters.size() > 1 && letters[0].first != 0 && is_bullet(letters[0].first)) {
        return 1;
    }
    const auto word = line.first_word();
    if (word.size() == letters.size()) {
        return 0;
    }
    // A lone consonant is no word, and no variable when it is upright and a capital follows.
    const pdf::Font& font = *word[0].glyph->font;
    const bool is_letter_of_item = word.size() == 1 && is_one_of(word[0].first, U"bcdfghjklm") && !font.italic &&
                                   !font.maths && !font.monospace && is_upper(letters[1].first);
    if (is_bullet_word(word) || is_letter_of_item) {
        return 1;
    }
    if (completes_line_above(plane, line)) {
        return 0;
    }
    const bool is_placed = (is_row_label(text_of(word)) || may_be_marker(word)) && is_set_off_by_tab(line, word.size());
    return is_placed || (may_be_marker(word) && has_hanging_line(plane, line, letters[word.size()].x0)) ? word.size()
                                                                                                        : 0;
}

/// The short stroke by which a legend names a curve.
bool follows_key(const Plane& plane, const Line& line) {
    constexpr double longest = 5;
    const double em = line.size;
    const Rect before{line.box.x0 - longest * em, line.box.y0 + em / 5, line.box.x0, line.baseline};
    return std::ranges::any_of(plane.shape_index.touching({line.box.x0 - 1.5 * em, before.y0, before.x1, before.y1}),
                               [&](std::uint32_t number) {
                                   const Rect& box = plane.shapes[number].box;
                                   return plane.shapes[number].kind != pdf::Shape::Kind::sketch &&
                                          before.contains(box) && box.width() > 1.5 * box.height() &&
                                          plane.line_index.touching(box).empty();
                               });
}

bool follows_tick_box(const Plane& plane, const Line& line) {
    const Rect before{line.box.x0 - 3 * line.size, line.box.y0 - line.size / 2, line.box.x0,
                      line.box.y1 + line.size / 2};
    return std::ranges::any_of(plane.page->annotations, [&](const pdf::Annotation& field) {
        return field.is_field && before.contains(plane.from_page.apply(field.box));
    });
}

}  // namespace

std::optional<std::uint32_t> drawn_bullet_of(const Plane& plane, const Line& line) {
    constexpr double smallest = 0.15;
    constexpr double largest = 1.25;
    const double middle = line.box.centre().y;
    const Rect before{line.box.x0 - 2 * line.size, middle, line.box.x0, middle + line.size * smallest};
    for (const std::uint32_t number : plane.shape_index.touching(before)) {
        const Rect& box = plane.shapes[number].box;
        if (std::min(box.width(), box.height()) > smallest * line.size &&
            std::max(box.width(), box.height()) < largest * line.size &&
            plane.shapes[number].kind != pdf::Shape::Kind::sketch && !plane.shape_is_text[number]) {
            return number;
        }
    }
    return std::nullopt;
}

void find_markers(Plane& plane) {
    std::vector<std::size_t> lengths;
    for (Line& line : plane.lines) {
        lengths.push_back(marker_length(plane, line));
        const auto word = line.first_word();
        const bool stands_alone = word.size() == line.letters.size() && (is_bullet_word(word) || may_be_marker(word));
        const Line* item = stands_alone ? plane.right_of(line, marker_reach * line.size) : nullptr;
        // In a row of figures, or of units in brackets, nothing is a marker.
        line.is_marker = item != nullptr &&
                         (is_bullet_word(word) || (!is_enumerator(item->text()) &&
                                                   std::ranges::any_of(item->letters, is_letter, &Letter::first)));
    }
    for (Line& line : plane.lines) {
        const Line* before = plane.left_of(line, marker_reach * line.size);
        line.follows_marker = (before != nullptr && before->is_marker) || drawn_bullet_of(plane, line) ||
                              follows_key(plane, line) || follows_tick_box(plane, line);
    }
    std::vector<Line> lines = std::move(plane.lines);
    for (std::size_t number = 0; number < lengths.size(); ++number) {
        if (lengths[number] > 0) {
            auto leader = std::move(lines[number].leader);
            lines.push_back(lines[number].split_off(lengths[number]));
            lines.back().leader = std::move(leader);
            lines.back().follows_marker = lines[number].is_marker = true;
        }
    }
    plane.set_lines(std::move(lines));
}

}  // namespace pdftx::layout
