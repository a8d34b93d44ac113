#include <array>

#include <unicode/uchar.h>

#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

using Kind = Letter::Kind;
using Letters = std::span<Letter>;

/// What is ordinary text on this page, though it would be code or maths on most.
struct PageNorms {
    bool typewritten = false;
    bool greek = false;
};

bool is_greek(char32_t c) {
    return ublock_getCode(static_cast<UChar32>(c)) == UBLOCK_GREEK;
}

PageNorms norms_of(const Plane& plane) {
    constexpr double mostly = 0.8;
    constexpr double most_code_signs = 0.015;
    double all = 0;
    double monospace = 0;
    double code_signs = 0;
    double greek = 0;
    for (const Line& line : plane.lines) {
        for (const Letter& letter : line.letters) {
            ++all;
            monospace += letter.glyph->font->monospace ? 1 : 0;
            code_signs += letter.glyph->font->monospace && is_one_of(letter.first, U"{}[]<>=\\_;#$") ? 1 : 0;
            greek += letter.first > 0xFF && is_greek(letter.first) ? 1 : 0;
        }
    }
    const bool is_typewritten = monospace > mostly * all && most_code_signs * all > code_signs;
    return {.typewritten = is_typewritten, .greek = greek > all / 3};
}

bool is_kept_as_drawn(const Letter& letter, const PageNorms& norms) {
    constexpr char32_t first_maths_letter = 0x1D400;
    constexpr char32_t last_maths_letter = 0x1D7FF;
    const char32_t c = letter.first;
    const pdf::Font& font = *letter.glyph->font;
    if (c == 0 || font.maths || letter.script || (font.monospace && !norms.typewritten && !is_unspaced(c))) {
        return true;
    }
    return c > 0xFF && !is_unspaced(c) &&
           ((is_greek(c) && !norms.greek) || (c >= first_maths_letter && c <= last_maths_letter) ||
            u_charType(static_cast<UChar32>(c)) == U_MATH_SYMBOL || is_bullet(c));
}

bool is_inset(const Letter& letter) {
    return letter.kind == Kind::inset;
}

bool is_maths(const Letter& letter) {
    return is_inset(letter) && !letter.glyph->font->monospace && (!letter.script || letter.glyph->font->maths);
}

void mark(Letters letters, Kind kind) {
    for (Letter& letter : letters) {
        letter.kind = kind;
    }
}

bool is_function_name(std::u32string_view name) {
    constexpr std::array<std::u32string_view, 20> names = {U"sin", U"cos", U"tan", U"log",    U"ln",     U"exp", U"lim",
                                                           U"max", U"min", U"sup", U"inf",    U"det",    U"dim", U"mod",
                                                           U"arg", U"Pr",  U"ker", U"argmax", U"argmin", U"gcd"};
    return std::ranges::find(names, name) != names.end();
}

/// For each letter, whether it is part of a word of prose, which no formula may swallow.
std::vector<bool> find_prose(Letters letters) {
    std::vector<bool> prose(letters.size());
    const auto is_text = [&](std::size_t at) { return is_letter(letters[at].first) && !is_inset(letters[at]); };
    const auto is_italic = [](const Letter& letter) { return letter.glyph->font->italic && !is_inset(letter); };
    const bool italic_stands_out = 2 * std::ranges::count_if(letters, is_italic) < std::ssize(letters);
    for (std::size_t begin = 0, end = 1; begin < letters.size(); begin = end++) {
        if (!is_text(begin)) {
            continue;
        }
        while (end < letters.size() && is_text(end) && !letters[end].starts_word) {
            ++end;
        }
        const std::u32string word = text_of(letters.subspan(begin, end - begin));
        const bool has_script = end < letters.size() && letters[end].script;
        const bool is_variable =
            word.size() == 1 && (is_lower(word[0]) || is_upper(word[0])) &&
            (has_script || (italic_stands_out && is_italic(letters[begin])) || !is_one_of(word[0], U"aAIàyи"));
        // Words have raised marks, but only symbols such as NH₄ or IC₅₀ have lowered ones.
        const bool has_index = has_script && letters[end].baseline > letters[begin].baseline && is_upper(word[0]) &&
                               std::ranges::count_if(word, is_lower) <= 2;
        std::fill_n(prose.begin() + static_cast<std::ptrdiff_t>(begin), end - begin,
                    !is_variable && !has_index && !is_function_name(word));
    }
    return prose;
}

int bracket_balance(Letters letters) {
    int balance = 0;
    for (const Letter& letter : letters) {
        balance += (is_one_of(letter.first, U"([{") ? 1 : 0) - (is_one_of(letter.first, U")]}") ? 1 : 0);
    }
    return balance;
}

/// Leaves out the punctuation at either end, which belongs to the sentence.
Letters without_punctuation(Letters letters) {
    int balance = bracket_balance(letters);
    const auto sheds = [&balance](const Letter& letter, std::u32string_view brackets, int sign) {
        if (is_one_of(letter.first, brackets) && balance * sign > 0 && !is_inset(letter)) {
            balance -= sign;
            return true;
        }
        const bool is_stop = is_one_of(letter.first, U".,") && !letter.script && !letter.glyph->font->monospace;
        return (is_stop && !letter.glyph->font->maths) ||
               (!is_inset(letter) && is_one_of(letter.first, U";:!?-–—\"“”‘’'«»，。、；：（）"));
    };
    while (!letters.empty() && (sheds(letters.back(), U")]", -1) || sheds(letters.back(), U"([", 1))) {
        letters = letters.first(letters.size() - 1);
    }
    while (!letters.empty() && (sheds(letters.front(), U"([", 1) || sheds(letters.front(), U")]", -1))) {
        letters = letters.subspan(1);
    }
    return letters;
}

/// Between two words of prose, the digits, brackets and signs around a maths symbol are all one formula.
void grow_formulas(Letters letters) {
    const std::vector<bool> prose = find_prose(letters);
    const auto follows_stop = [&](std::size_t at) {
        return letters[at].starts_word && is_one_of(letters[at - 1].first, U".;") && !is_inset(letters[at - 1]);
    };
    for (std::size_t begin = 0, end = 1; begin < letters.size(); begin = end++) {
        if (prose[begin]) {
            continue;
        }
        while (end < letters.size() && !prose[end] && !follows_stop(end)) {
            ++end;
        }
        const Letters between = letters.subspan(begin, end - begin);
        const auto is_indexed = [](const Letter& base, const Letter& next) {
            return next.script && !base.script && is_letter(base.first);
        };
        if (std::ranges::any_of(between, is_maths) ||
            std::ranges::adjacent_find(between, is_indexed) != between.end()) {
            mark(without_punctuation(between), Kind::inset);
        }
    }
}

bool is_bare_number(Letters word) {
    return std::ranges::any_of(word, is_digit, &Letter::first) && std::ranges::none_of(word, is_letter, &Letter::first);
}

void mark_literals(Letters letters) {
    const auto is_in_addresses = [](const Letter& letter) { return letter.first == U'.' || letter.first == U':'; };
    for (Letters word : words_of(letters)) {
        const Letters whole = word;
        word = without_punctuation({word.begin(), std::ranges::find_if(word, is_inset)});
        const bool is_spaced = std::ranges::none_of(word, is_unspaced, &Letter::first);
        if (is_spaced &&
            (is_bare_number(word) || (std::ranges::any_of(word, is_in_addresses) && is_address(text_of(word))))) {
            const bool is_cut = whole.back().first == U'-' && &whole.back() == &letters.back() && !is_bare_number(word);
            mark(is_cut ? Letters(word.begin(), whole.end()) : word, Kind::literal);
        }
    }
}

/// A page number such as "iv", or the "log" that a display formula has set apart.
bool is_lone_symbol(const Line& line) {
    constexpr std::size_t longest = 6;
    const std::u32string text = line.letters.size() <= longest ? line.text() : U"";
    return is_roman_number(text) || (is_function_name(text) && text != U"min" && text != U"max" && text != U"sin");
}

void mark_under_bars(const Plane& plane, Line& line) {
    constexpr double reach = 0.15;
    for (const std::uint32_t bar : line.bars) {
        const Rect box = plane.shapes[bar].box.grown(reach * line.size, 0);
        for (const Letters word : words_of(line.letters)) {
            if (word.front().x0 < box.x1 && word.back().x1 > box.x0) {
                mark(without_punctuation(word), Kind::inset);
            }
        }
    }
}

/// An address that ends its line in a slash or a hyphen goes on in the next.
void mark_rest_of_address(Plane& plane, const Line& line) {
    const Letter& last = line.letters.back();
    const auto word =
        std::find_if(line.letters.rbegin(), line.letters.rend() - 1, [](const Letter& l) { return l.starts_word; });
    if (!is_one_of(last.first, U"-/_=?&") || word->kind != Kind::literal || !is_letter(word->first)) {
        return;
    }
    const double y = line.baseline + line.size;
    Block below = plane.line_index.touching({line.box.x0, y, line.box.x1, y});
    std::ranges::sort(below, {}, [&](std::uint32_t number) { return plane.lines[number].box.x0; });
    // Tags may have cut the word into pieces that touch.
    std::vector<Letters> pieces;
    for (const std::uint32_t number : below) {
        const Letters first = words_of(plane.lines[number].letters).front();
        if (pieces.empty() || first.front().x0 - pieces.back().back().x1 < same_edge * line.size) {
            pieces.push_back(first);
        }
    }
    if (pieces.empty()) {
        return;
    }
    pieces.back() = without_punctuation(pieces.back());
    const auto is_sign = [](const Letter& letter) { return is_one_of(letter.first, U"-/_.="); };
    if (std::ranges::any_of(pieces, [&](Letters piece) { return std::ranges::any_of(piece, is_sign); })) {
        std::ranges::for_each(pieces, [](Letters piece) { mark(piece, Kind::literal); });
    }
}

}  // namespace

void mark_kept_text(Plane& plane) {
    const PageNorms norms = norms_of(plane);
    for (Line& line : plane.lines) {
        for (Letter& letter : line.letters) {
            letter.kind = line.is_marker || is_kept_as_drawn(letter, norms) ? Kind::inset : Kind::text;
        }
        mark_under_bars(plane, line);
        if (std::ranges::any_of(line.letters, is_inset)) {
            grow_formulas(line.letters);
        }
        mark_literals(line.letters);
        if (is_lone_symbol(line)) {
            mark(line.letters, Kind::inset);
        }
    }
    for (const Line& line : plane.lines) {
        mark_rest_of_address(plane, line);
    }
}

}  // namespace pdftx::layout
