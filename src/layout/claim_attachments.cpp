// Things that are drawn with some words, and must go where those go.
#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

using Kind = pdf::Shape::Kind;

/// A highlight hugs its words; the ground of a cell or a button has more padding.
constexpr double most_padding = 0.45;
constexpr double tallest_highlight = 1.7;

/// Blur, and the padding that presentation programs add, reach this far beyond the letters.
constexpr double shadow_reach = 1.6;

/// The letters that a shape lies just under, or none.
std::span<Letter> letters_marked_by(Line& line, const pdf::Shape& shape) {
    const auto is_inside = [&](const Letter& letter) { return shape.box.contains(letter.box().centre()); };
    const auto begin = std::ranges::find_if(line.letters, is_inside);
    const std::span<Letter> letters{begin, std::find_if_not(begin, line.letters.end(), is_inside)};
    const bool hugs = !letters.empty() && shape.box.height() < tallest_highlight * line.size &&
                      letters.front().x0 - shape.box.x0 < most_padding * line.size &&
                      shape.box.x1 - letters.back().x1 < most_padding * line.size;
    return hugs ? letters : std::span<Letter>();
}

bool is_shadow_of(const Line& line, const pdf::Shape& shape) {
    return shape.faint && shape.glyphs_before <= line.letters.front().number && shape.box.y0 < line.box.centre().y &&
           shape.box.y1 > line.baseline &&
           line.box.grown(shadow_reach * line.size, shadow_reach * line.size / 2).contains(shape.box);
}

/// A rounded patch under a whole line is a button or a tab, and keeps its shape.
void claim_grounds(Plane& plane, Line& line) {
    for (const std::uint32_t number : plane.shape_index.touching(line.box)) {
        const pdf::Shape& shape = plane.shapes[number];
        if (plane.shape_is_text[number] || !shape.erasable || shape.white) {
            continue;
        }
        if (shape.traces_glyph) {
            const auto letter = std::ranges::find(line.letters, shape.glyphs_before - 1, &Letter::number);
            if (letter != line.letters.end() && letter->ground == Plane::none) {
                plane.shape_is_text[number] = letter->bold = true;
                letter->ground = number;
            }
            continue;
        }
        const std::span<Letter> marked =
            shape.kind == Kind::fill ? letters_marked_by(line, shape) : std::span<Letter>();
        const bool is_highlight = !marked.empty() && (shape.is_rectangle || marked.size() < line.letters.size()) &&
                                  std::ranges::count_if(marked, is_letter, &Letter::first) > 1 &&
                                  !plane.has_vertical_rule(shape.box.grown(1, 0));
        if (is_highlight || is_shadow_of(line, shape)) {
            plane.shape_is_text[number] = true;
            // A line may have a shadow for each word, and any of its letters can take one away.
            const auto free =
                std::ranges::find(line.letters.begin(), line.letters.end() - 1, Plane::none, &Letter::ground);
            for (Letter& letter : is_highlight ? marked : std::span(free, 1)) {
                letter.ground = number;
            }
        }
    }
}

void claim_icons(Plane& plane, Line& line) {
    static const pdf::Font no_font;
    static const pdf::Glyph icon{.text = U"▫", .font = &no_font};
    for (std::size_t index = 1; index < line.letters.size(); ++index) {
        const std::vector<std::uint32_t> things = plane.things_between(line.letters[index - 1], line.letters[index]);
        if (things.empty() || !std::ranges::all_of(things, [&](auto n) { return plane.shapes[n].movable; })) {
            continue;
        }
        Rect box;
        for (const std::uint32_t number : things) {
            box.add(plane.shapes[number].box);
            plane.shape_is_text[number] = true;
        }
        line.letters.insert(line.letters.begin() + static_cast<std::ptrdiff_t>(index++), {.glyph = &icon,
                                                                                          .number = Plane::none,
                                                                                          .first = icon.text[0],
                                                                                          .x0 = box.x0,
                                                                                          .x1 = box.x1,
                                                                                          .baseline = line.baseline,
                                                                                          .size = line.size,
                                                                                          .starts_word = true});
        plane.icons.insert(plane.icons.end(), things.begin(), things.end());
    }
}

}  // namespace

void claim_attachments(Plane& plane) {
    for (Line& line : plane.shapes.empty() ? std::span<Line>() : plane.lines) {
        claim_grounds(plane, line);
        claim_icons(plane, line);
    }
}

}  // namespace pdftx::layout
