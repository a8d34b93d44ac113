#include "words/tokens.hpp"

#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::words {
namespace {

bool separates(char32_t c) {
    constexpr char32_t first_hangul = 0xAC00;
    constexpr char32_t last_hangul = 0xD7A3;
    return c < 0x80 ? c == U' '
                    : c == U'—' || u_isUWhiteSpace(static_cast<UChar32>(c)) != 0 || is_unspaced(c) ||
                          (c >= first_hangul && c <= last_hangul);
}

/// A bracket belongs to the word if its partner is inside, as in "Ca(OH)".
Token token_of(std::u32string_view whole, std::size_t at) {
    const auto opens = [](char32_t c) { return c == U'(' || c == U'['; };
    const auto closes = [](char32_t c) { return c == U')' || c == U']'; };
    std::size_t begin = 0;
    while (begin < whole.size() && (opens(whole[begin]) || is_one_of(whole[begin], U"\"'“‘„«¿¡"))) {
        ++begin;
    }
    const std::u32string_view rest = whole.substr(begin);
    auto surplus = std::ranges::count_if(rest, closes) - std::ranges::count_if(rest, opens);
    std::size_t end = whole.size();
    while (end > begin && (closes(whole[end - 1]) ? surplus-- > 0 : is_one_of(whole[end - 1], U".,;:!?\"'”’»…"))) {
        --end;
    }
    return {whole.substr(0, begin), whole.substr(begin, end - begin), whole.substr(end), at + begin};
}

}  // namespace

std::vector<Token> tokens_of(std::u32string_view text) {
    std::vector<Token> tokens;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
        while (end < text.size() && !separates(text[end])) {
            ++end;
        }
        if (end > begin) {
            tokens.push_back(token_of(text.substr(begin, end - begin), begin));
        }
        // Words on either side of other text are no neighbours.
        const bool is_text =
            end < text.size() && text[end] > 0xFF && u_isUWhiteSpace(static_cast<UChar32>(text[end])) == 0;
        if (is_text && (tokens.empty() || !tokens.back().word.empty())) {
            tokens.push_back({.after = text.substr(end, 1), .begin = end});
        }
    }
    return tokens;
}

bool is_listed(std::u32string_view word, std::u32string_view list) {
    if (word.empty()) {
        return false;
    }
    for (std::size_t at = list.find(word); at != std::u32string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == U' ') && (end == list.size() || list[end] == U' ')) {
            return true;
        }
    }
    return false;
}

}  // namespace pdftx::words
