#include <map>
#include <numbers>

#include "layout/characters.hpp"
#include "layout/passes.hpp"
#include "layout/stacked_letters.hpp"

namespace pdftx::layout {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// In points. Smaller type cannot be read, and is there for search engines or by mistake.
constexpr double smallest_type = 1;

/// Text along a curve has as many directions as letters. It is left as it is.
constexpr std::size_t most_planes = 12;

/// In degrees.
constexpr long same_direction = 3;

/// In vertical writing the pen runs down the middle of the letters; this far left of it is our baseline.
constexpr double middle_to_baseline = (ascent - descent) / 2;

struct Direction {
    long degrees = 0;
    bool vertical = false;

    auto operator<=>(const Direction&) const = default;
};

Direction direction_of(const pdf::Glyph& glyph, bool is_stacked) {
    const Matrix& m = glyph.matrix;
    if (is_stacked) {
        return {(std::lround(std::atan2(-m.d, -m.c) / degree) + 360) % 360, true};
    }
    return {m.b == 0 && m.a > 0 ? 0 : (std::lround(std::atan2(m.b, m.a) / degree) + 360) % 360, false};
}

double size_of(const pdf::Glyph& glyph) {
    const Matrix& m = glyph.matrix;
    return std::abs(m.determinant()) / std::sqrt(m.a * m.a + m.b * m.b) * glyph.font->em;
}

bool is_legible(const pdf::Glyph& glyph) {
    const bool is_reflection = glyph.matrix.determinant() < 0 && glyph.font->em == 1;
    return !glyph.invisible && !is_reflection && size_of(glyph) >= smallest_type;
}

Letter letter_of(const Plane& plane, std::uint32_t number) {
    const pdf::Glyph& glyph = plane.page->glyphs[number];
    const Point pen = plane.vertical ? top_of(glyph) : Point{};
    const Point next_pen = plane.vertical ? Point{pen.x, pen.y - glyph.advance} : Point{glyph.advance, 0};
    const Point start = plane.from_page.apply(glyph.matrix.apply(pen));
    const Point end = plane.from_page.apply(glyph.matrix.apply(next_pen));
    const double size = size_of(glyph);
    return {.glyph = &glyph,
            .number = number,
            .first = glyph.text.empty() ? 0 : glyph.text.front(),
            .x0 = std::min(start.x, end.x),
            .x1 = std::max(start.x, end.x),
            .baseline = start.y + (plane.vertical ? middle_to_baseline * size : 0),
            .size = size,
            .bold = glyph.font->bold || glyph.ink != glyph.plain_ink};
}

bool reads_right_to_left(const pdf::Page& page, const std::vector<std::uint32_t>& numbers) {
    long balance = 0;
    for (const std::uint32_t number : numbers) {
        if (const std::u32string& text = page.glyphs[number].text; !text.empty() && is_letter(text[0])) {
            balance += is_right_to_left(text[0]) ? 1 : -1;
        }
    }
    return balance > 0;
}

Plane make_plane(const pdf::Page& page, Direction direction, const std::vector<std::uint32_t>& numbers) {
    Plane plane{.page = &page, .mirrored = reads_right_to_left(page, numbers), .vertical = direction.vertical};
    plane.from_page = Matrix::rotation(static_cast<double>(-direction.degrees) * degree) *
                      Matrix::scaling(plane.mirrored ? -1 : 1, -1);
    plane.bounds = plane.from_page.apply(page.box);
    plane.companion.assign(page.glyphs.size(), Plane::none);
    plane.letters.reserve(numbers.size());
    bool after_space = false;
    for (const std::uint32_t number : numbers) {
        const bool is_space = page.glyphs[number].text == U" ";
        if (!is_space) {
            plane.letters.push_back(letter_of(plane, number));
            plane.letters.back().beside_space = after_space;
        } else if (!plane.letters.empty()) {
            plane.letters.back().beside_space = true;
            plane.attach(number, plane.letters.back());
        }
        after_space = is_space;
    }
    // Turned by an odd angle, the box of a rule or a fill would cover what the thing itself is far from.
    plane.shapes = direction.degrees % 90 == 0 ? page.shapes : std::vector<pdf::Shape>();
    for (pdf::Shape& shape : plane.shapes) {
        shape.box = plane.from_page.apply(shape.box);
    }
    plane.shape_is_text.assign(plane.shapes.size(), false);
    plane.shape_index = BoxIndex::of(plane.shapes);
    return plane;
}

/// A reading goes with the old text.
void attach_readings(Plane& plane, const std::vector<Reading>& readings) {
    for (const auto& [glyph, base] : readings) {
        const auto letter = std::ranges::lower_bound(plane.letters, base, {}, &Letter::number);
        if (letter != plane.letters.end() && letter->number == base) {
            letter->has_ruby = true;
            plane.attach(glyph, *letter);
        }
    }
}

using Group = std::pair<Direction, std::vector<std::uint32_t>>;

/// Rounding sets the letters of one slanted label at slightly different angles. The largest group comes first.
void merge_close_directions(std::vector<Group>& groups) {
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        const auto host = std::find_if(groups.begin(), group, [&](const Group& other) {
            return !other.second.empty() && other.first.degrees % 90 != 0 &&
                   other.first.vertical == group->first.vertical &&
                   std::abs(other.first.degrees - group->first.degrees) <= same_direction;
        });
        if (host != group) {
            host->second.insert(host->second.end(), group->second.begin(), group->second.end());
            std::ranges::sort(host->second);
            group->second.clear();
        }
    }
    std::erase_if(groups, [](const Group& group) { return group.second.empty(); });
}

}  // namespace

std::vector<Plane> split_by_direction(const pdf::Page& page) {
    const std::vector<Reading> readings = find_readings(page);
    const std::vector<bool> stacked = find_stacked_letters(page, readings);
    std::vector<bool> unread = find_covered_glyphs(page);
    for (const Reading& reading : readings) {
        unread[reading.glyph] = true;
    }
    std::map<Direction, std::vector<std::uint32_t>> found;
    for (std::uint32_t number = 0; number < page.glyphs.size(); ++number) {
        if (!unread[number] && is_legible(page.glyphs[number])) {
            found[direction_of(page.glyphs[number], stacked[number])].push_back(number);
        }
    }
    std::vector<Group> groups(found.begin(), found.end());
    std::ranges::stable_sort(groups, std::greater{}, [](const auto& group) { return group.second.size(); });
    merge_close_directions(groups);
    groups.resize(std::min(groups.size(), most_planes));

    std::vector<Plane> planes;
    planes.reserve(groups.size());
    for (const auto& [direction, numbers] : groups) {
        planes.push_back(make_plane(page, direction, numbers));
        attach_readings(planes.back(), readings);
    }
    for (Plane& plane : planes) {
        for (const Plane& other : planes) {
            const Matrix across = other.from_page.inverse() * plane.from_page;
            const bool is_slanted = std::abs(across.a * across.b) > degree;  // Stamps and watermarks lie over text.
            for (const Letter& letter : &other == &plane || is_slanted ? std::span<const Letter>{} : other.letters) {
                plane.other_text.push_back(across.apply(letter.box()));
            }
        }
    }
    return planes;
}

}  // namespace pdftx::layout
