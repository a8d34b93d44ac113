#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// The same letter again within this is fake bold or a shadow.
constexpr double overprint_reach = 0.1;

// Beyond the line's letter spacing, a gap of this much is a space; less will do where a space glyph stands.
constexpr double narrowest_space = 0.14;
constexpr double narrowest_drawn_space = 0.05;

/// Chinese and Japanese are justified between any two letters, so only a wide gap means something.
constexpr double narrowest_unspaced_space = 0.45;

constexpr double script_shift = 0.07;

/// Condensed text overlaps its letters by up to this, and its spaces shrink alike.
constexpr double tightest_spacing = -0.15;

char32_t combining_form(char32_t accent) {
    constexpr std::u32string_view spacing = U"`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛";
    constexpr std::u32string_view combining =
        U"\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";
    const std::size_t index = spacing.find(accent);
    return index == std::u32string_view::npos ? 0 : combining[index];
}

bool is_overprint(const Letter& a, const Letter& b) {
    const double reach = std::min(overprint_reach * a.size, (a.x1 - a.x0) / 2);
    return a.first == b.first && b.x0 - a.x0 < reach && std::abs(a.baseline - b.baseline) < overprint_reach * a.size &&
           a.glyph->code == b.glyph->code;
}

bool is_accent_on(const Letter& accent, const Letter& base) {
    const double middle = (accent.x0 + accent.x1) / 2;
    return middle > base.x0 && middle < base.x1 && is_letter(base.first) && combining_form(accent.first) != 0 &&
           combining_form(base.first) == 0;
}

/// Folds `next` into `kept` if they make one letter.
bool fold(Plane& plane, Letter& kept, Letter next) {
    if (is_overprint(kept, next)) {
        if (next.number > kept.number) {
            std::swap(kept, next);
        }
        kept.bold |= kept.glyph->ink == next.glyph->ink;
    } else if (is_accent_on(kept, next) || is_accent_on(next, kept)) {
        if (is_accent_on(kept, next)) {
            std::swap(kept, next);
        }
        kept.accent = combining_form(next.first);
    } else {
        return false;
    }
    plane.attach(next.number, kept);
    return true;
}

/// The usual gap inside words, which is far from zero in letter-spaced headings.
double letter_spacing(const Line& line) {
    constexpr std::size_t fewest_gaps = 3;
    std::vector<double> gaps;
    for (std::size_t index = 1; index < line.letters.size(); ++index) {
        const Letter& before = line.letters[index - 1];
        if (is_letter(before.first) && is_letter(line.letters[index].first) && !before.glyph->font->maths) {
            gaps.push_back(line.letters[index].x0 - before.x1);
        }
    }
    if (gaps.size() < fewest_gaps) {
        return 0;
    }
    const auto usual = gaps.begin() + std::ssize(gaps) / 3;
    std::ranges::nth_element(gaps, usual);
    return std::max(*usual, tightest_spacing * line.size);
}

void mark_spaces_and_scripts(Line& line) {
    const double spacing = letter_spacing(line);
    const Letter* before = nullptr;
    double right = 0;
    for (Letter& letter : line.letters) {
        letter.script = std::abs(letter.baseline - line.baseline) > script_shift * line.size &&
                        letter.size < line.size && !same_size(letter.size, line.size);
        if (before != nullptr) {
            double narrowest = before->beside_space && letter.beside_space ? narrowest_drawn_space : narrowest_space;
            const double usual = narrowest == narrowest_space ? std::max(spacing, 0.0) : spacing;
            if (is_unspaced(before->first) && is_unspaced(letter.first)) {
                narrowest = narrowest_unspaced_space;
            }
            letter.starts_word = !letter.has_ruby && !before->has_ruby &&
                                 letter.x0 - right - usual > narrowest * std::max(letter.size, before->size);
        }
        right = before == nullptr ? letter.x1 : std::max(right, letter.x1);
        before = &letter;
    }
}

}  // namespace

void find_words(Plane& plane) {
    for (Line& line : plane.lines) {
        std::size_t kept = 0;
        for (std::size_t next = 1; next < line.letters.size(); ++next) {
            if (line.letters[next].x0 >= line.letters[kept].x1 ||
                !fold(plane, line.letters[kept], line.letters[next])) {
                line.letters[++kept] = line.letters[next];
            }
        }
        line.letters.resize(kept + 1);
        mark_spaces_and_scripts(line);
    }
}

}  // namespace pdftx::layout
