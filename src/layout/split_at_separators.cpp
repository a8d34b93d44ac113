#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// An ellipsis has three dots, or four at the end of a sentence.
constexpr std::size_t shortest_leader = 5;
constexpr std::size_t shortest_blank = 3;

/// Dots that start within this of a line's end lead from it.
constexpr double leader_reach = 3;

bool is_dot(const Letter& letter) {
    return is_one_of(letter.first, U".·…․‥⋯・");
}

/// How many letters from `start` on make a leader or a blank to fill in; 0 if they make neither.
std::size_t separator_length(const Line& line, std::size_t start) {
    const Letter& first = line.letters[start];
    if (!is_dot(first) && first.first != U'_') {
        return 0;
    }
    std::size_t end = start;
    while (end < line.letters.size() && line.letters[end].first == first.first) {
        ++end;
    }
    return end - start >= (is_dot(first) ? shortest_leader : shortest_blank) ? end - start : 0;
}

/// Words whose ink suits a ground that stays where it is would vanish if they moved off it.
bool changes_ground(const Plane& plane, const Letter& left, const Letter& right) {
    if ((left.glyph->ink == right.glyph->ink && left.glyph->white == right.glyph->white) ||
        left.ground != right.ground) {
        return false;
    }
    const auto ground_of = [&plane](const Letter& letter) {
        Block under = plane.shape_index.touching(letter.box());
        std::erase_if(under, [&](std::uint32_t number) {
            const pdf::Shape& shape = plane.shapes[number];
            return shape.white || plane.shape_is_text[number] || shape.kind == pdf::Shape::Kind::rule ||
                   !shape.box.contains(letter.box().centre());
        });
        return under;
    };
    const Block ground = ground_of(left);
    // White on the bare paper only holds a place, and is no part of the sentence.
    return ground != ground_of(right) || (ground.empty() && left.glyph->white != right.glyph->white);
}

/// Where each link starts and ends, in a line that is only links with bars or spaces between them.
std::vector<std::size_t> cuts_in_menu(const Plane& plane, const std::vector<Rect>& links, const Line& line) {
    constexpr std::size_t fewest_links = 3;
    std::vector<std::size_t> cuts;
    std::size_t count = 0;
    auto current = links.end();
    for (std::size_t index = 0; index < line.letters.size() && links.size() >= fewest_links; ++index) {
        const Letter& letter = line.letters[index];
        const auto link =
            std::ranges::find_if(links, [&](const Rect& box) { return box.contains(letter.box().centre()); });
        if (link == links.end() && !is_one_of(letter.first, U"|·•/›>")) {
            return {};
        }
        if (link != current) {
            cuts.push_back(index);
            count += link != links.end() ? 1 : 0;
        }
        current = link;
    }
    return count >= fewest_links && !plane.vertical ? cuts : std::vector<std::size_t>();
}

/// On a form, a bold letter at the end of plain text names the tick box that follows.
bool ends_in_letter_of_box(const Plane& plane, const Line& line) {
    const Letter& last = line.letters.back();
    return line.letters.size() > 1 && last.starts_word && last.bold && last.first >= U'a' && last.first <= U'h' &&
           !line.letters.end()[-2].bold && !is_lower(line.letters.end()[-2].first) &&
           !plane.shape_index.touching({last.x1, line.box.y0, last.x1 + line.size, line.baseline}).empty();
}

/// As in "☐ No   Were services provided?", where only a wider space parts the answer from the question.
bool opens_with_answer(const Plane& plane, const Line& line) {
    constexpr std::size_t longest_answer = 4;
    constexpr double narrowest_gap = 0.5;
    const std::size_t length = line.first_word().size();
    if (length > longest_answer || length == line.letters.size()) {
        return false;
    }
    const Letter& last = line.letters[length - 1];
    const Letter& next = line.letters[length];
    return is_lower(last.first) && is_upper(next.first) && next.x0 - last.x1 > narrowest_gap * next.size &&
           drawn_bullet_of(plane, line).has_value();
}

/// The places where a line is cut, ascending.
std::vector<std::size_t> find_cuts(const Plane& plane, const Line& line) {
    const bool may_be_ruled = plane.has_vertical_rule(line.box);
    const std::size_t answer_end = opens_with_answer(plane, line) ? line.first_word().size() : 0;
    const auto are_apart = [&](const Letter& left, const Letter& right) {
        return changes_ground(plane, left, right) ||
               (may_be_ruled && right.starts_word &&
                plane.has_vertical_rule({left.x1, line.box.y0, right.x0, line.box.y1}));
    };
    std::vector<std::size_t> cuts;
    for (std::size_t index = 0; index < line.letters.size(); ++index) {
        const Letter& letter = line.letters[index];
        if (const std::size_t length = separator_length(line, index)) {
            cuts.insert(cuts.end(), {index, index + length});
            index += length - 1;
        } else if (index > 0 && (index == answer_end || are_apart(line.letters[index - 1], letter))) {
            cuts.push_back(index);
        }
    }
    if (ends_in_letter_of_box(plane, line)) {
        cuts.push_back(line.letters.size() - 1);
    }
    return cuts;
}

/// Hands each row of dots to the entry that it leads from, whose translation will need more or fewer.
void attach_leaders(Plane& plane) {
    std::vector<bool> attached(plane.lines.size());
    for (std::size_t number = 0; number < plane.lines.size() && !plane.mirrored; ++number) {
        const Line& dots = plane.lines[number];
        if (is_dot(dots.letters.front()) && separator_length(dots, 0) == dots.letters.size()) {
            const Line* entry = plane.left_of(dots, leader_reach * dots.size);
            if (entry != nullptr && !is_dot(entry->letters.front())) {
                plane.lines[entry - plane.lines.data()].leader = dots.letters;
                attached[number] = true;
            }
        }
    }
    std::vector<Line> lines;
    for (std::size_t number = 0; number < plane.lines.size(); ++number) {
        if (!attached[number]) {
            lines.push_back(std::move(plane.lines[number]));
        }
    }
    plane.set_lines(std::move(lines));
}

}  // namespace

void split_at_separators(Plane& plane) {
    std::vector<Rect> links;
    for (const pdf::Annotation& annotation : plane.page->annotations) {
        if (annotation.is_link) {
            links.push_back(plane.from_page.apply(annotation.box));
        }
    }
    std::vector<Line> lines;
    for (Line& line : plane.lines) {
        std::vector<std::size_t> cuts = find_cuts(plane, line);
        if (cuts.empty()) {
            cuts = cuts_in_menu(plane, links, line);
        }
        if (cuts.empty()) {
            lines.push_back(std::move(line));
            continue;
        }
        cuts.push_back(line.letters.size());
        auto begin = line.letters.begin();
        for (const std::size_t cut : cuts) {
            if (const auto end = line.letters.begin() + static_cast<std::ptrdiff_t>(cut); end > begin) {
                lines.push_back(Line::of({begin, end}));
                begin = end;
            }
        }
    }
    plane.set_lines(std::move(lines));
    attach_leaders(plane);
}

}  // namespace pdftx::layout
