#include "layout/logical_order.hpp"

#include <unicode/uchar.h>

#include "layout/characters.hpp"

namespace pdftx::layout {
namespace {

/// Reverses letters, and the spaces between them.
void reverse(std::span<Letter> run) {
    const bool starts_word = run.front().starts_word;
    for (std::size_t index = 0; index + 1 < run.size(); ++index) {
        run[index].starts_word = run[index + 1].starts_word;
    }
    run.back().starts_word = starts_word;
    std::ranges::reverse(run);
}

}  // namespace

std::vector<Letter> in_logical_order(const Line& line, bool mirrored) {
    std::vector<Letter> letters = line.letters;
    const auto goes_along = [mirrored](const Letter& l) {
        return is_letter(l.first) && is_right_to_left(l.first) == mirrored;
    };
    const auto goes_against = [mirrored](const Letter& l) {
        return mirrored ? l.kind != Letter::Kind::text || is_digit(l.first) ||
                              (is_letter(l.first) && !is_right_to_left(l.first))
                        : is_right_to_left(l.first);
    };
    for (auto begin = std::ranges::find_if(letters, goes_against); begin != letters.end();) {
        auto end = std::find_if(begin + 1, letters.end(), goes_along);
        while (!goes_against(*(end - 1))) {
            --end;
        }
        reverse({begin, end});
        begin = std::find_if(end, letters.end(), goes_against);
    }
    return letters;
}

void fix_mirrored_brackets(std::vector<Span>& spans) {
    std::optional<bool> is_reversed;
    for (Span& span : spans) {
        for (char32_t& c : span.text) {
            if (is_one_of(c, U"()[]") && span.kind == Span::Kind::words) {
                is_reversed = is_reversed.value_or(is_one_of(c, U")]"));
                c = *is_reversed ? u_charMirror(static_cast<UChar32>(c)) : c;
            }
        }
    }
}

}  // namespace pdftx::layout
