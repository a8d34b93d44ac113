#include "layout/characters.hpp"

#include <algorithm>
#include <array>

#include <unicode/uchar.h>

namespace pdftx::layout {
namespace {

constexpr auto npos = std::u32string_view::npos;

bool is_counter(std::u32string_view word) {
    constexpr std::size_t most_digits = 3;
    const auto all_in = [word](std::u32string_view set) { return word.find_first_not_of(set) == npos; };
    if (word.size() == 1) {
        return is_digit(word[0]) || (is_letter(word[0]) && !is_unspaced(word[0])) || all_in(U"一二三四五六七八九十");
    }
    return (!word.empty() && word.size() <= most_digits && std::ranges::all_of(word, is_digit)) ||
           is_roman_number(word);
}

}  // namespace

bool is_right_to_left(char32_t c) {
    constexpr char32_t first_hebrew = 0x590;
    const auto direction = c < first_hebrew ? U_LEFT_TO_RIGHT : u_charDirection(static_cast<UChar32>(c));
    return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

bool is_hyphen(char32_t c) {
    return is_one_of(c, U"-\u2010\u00AD");
}

bool is_bullet(char32_t c) {
    const auto block = ublock_getCode(static_cast<UChar32>(c));
    return c == 0 || is_one_of(c, U"•·∙‣⁃※・★☆♦☐☑⇒→") || block == UBLOCK_GEOMETRIC_SHAPES || block == UBLOCK_DINGBATS ||
           block == UBLOCK_ENCLOSED_ALPHANUMERICS;
}

bool is_enumerator(std::u32string_view word) {
    if (word.size() < 2) {
        return false;
    }
    if (const std::size_t next = word.find(U")("); next != npos) {
        return is_enumerator(word.substr(0, next + 1)) && is_enumerator(word.substr(next + 1));
    }
    const bool is_closed = is_one_of(word.back(), U".)]）、．");
    word.remove_suffix(is_closed ? 1 : 0);
    word.remove_prefix(is_closed && is_one_of(word.front(), U"([（") ? 1 : 0);
    const bool has_levels = word.find(U'.') != npos;
    if (has_levels && !is_digit(word.back())) {
        return false;  // An abbreviation such as "e.g."
    }
    for (std::size_t dot = word.find(U'.'); dot != npos; dot = word.find(U'.')) {
        if (!is_counter(word.substr(0, dot))) {
            return false;
        }
        word.remove_prefix(dot + 1);
    }
    return (is_closed || has_levels) && is_counter(word);
}

bool is_row_label(std::u32string_view word) {
    constexpr std::size_t longest = 4;
    const bool has_letter = !word.empty() && word.back() < 0x80 && is_letter(word.back());
    return !word.empty() && word.size() <= longest &&
           std::ranges::all_of(word.substr(0, word.size() - (has_letter ? 1 : 0)), is_digit);
}

bool is_roman_number(std::u32string_view word) {
    return !word.empty() && (word.find_first_not_of(U"ivx") == npos || word.find_first_not_of(U"IVX") == npos);
}

bool is_hangul(char32_t c) {
    return ublock_getCode(static_cast<UChar32>(c)) == UBLOCK_HANGUL_SYLLABLES;
}

bool is_address(std::u32string_view word) {
    const auto has = [word](std::u32string_view part) { return word.find(part) != npos; };
    const std::size_t at = word.find(U'@');
    return has(U"://") || has(U"www.") || has(U"doi:1") || has(U"arXiv:") ||
           (at != npos && word.find(U'.', at) != npos) || has(U".com/") || has(U".org/") || has(U".gov/") ||
           word.ends_with(U".com") || word.ends_with(U".org") || word.ends_with(U".gov");
}

bool is_caption(std::u32string_view text) {
    constexpr std::size_t shortest = 20;
    const std::size_t space = text.find(U' ');
    const std::size_t after = text.find_first_not_of(U"0123456789-", space + 1);
    return text.size() > shortest && after < shortest && after > space + 1 && is_upper(text[0]) &&
           is_one_of(text[after], U".:");
}

bool ends_sentence(std::u32string_view text) {
    const std::size_t last = text.find_last_not_of(U" \"'”’»)]）」』");
    return last != npos && is_one_of(text[last], U".!?:。！？：؟।");
}

bool is_left_hanging(std::u32string_view text) {
    constexpr std::array<std::u32string_view, 28> joiners = {
        U"a",  U"an",   U"and",  U"as", U"at", U"by",  U"for", U"from", U"in",  U"of", U"on", U"or", U"the", U"to",
        U"is", U"with", U"that", U"&",  U"de", U"des", U"et",  U"und",  U"der", U"la", U"y",  U"и",  U"в",   U"на"};
    const std::u32string_view word = text.substr(text.find_last_of(U' ') + 1);
    return std::ranges::find(joiners, word) != joiners.end() ||
           (word.size() > 1 && !word.ends_with(U"--") &&
            (is_hyphen(word.back()) || is_one_of(word.back(), U"，、–/@")));
}

bool starts_mid_sentence(std::u32string_view text) {
    const std::u32string_view word = text.substr(0, text.find(U' '));
    const std::size_t first = word.find_first_not_of(U"(“\"‘");
    return first != npos && is_lower(word[first]) && !is_enumerator(word) && !is_address(word);
}

}  // namespace pdftx::layout
