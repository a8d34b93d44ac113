// The words of a text with the punctuation around them, for the rules that tell language from what is not.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "base/unicode.hpp"
#include "words/flat_text.hpp"

namespace pdftx::words {

/// What stands between spaces, dashes, or the letters of a script that sets no spaces around a foreign word.
struct Token {
    std::u32string_view before;  ///< Opening brackets and quotes.
    std::u32string_view word;    ///< May be empty, and may hold placeholders.
    std::u32string_view after;   ///< Closing punctuation.
    std::size_t begin = 0;       ///< Of `word`.

    [[nodiscard]] std::size_t end() const { return begin + word.size(); }
};

using Tokens = std::span<const Token>;

/// The tokens point into `text`.
std::vector<Token> tokens_of(std::u32string_view text);

/// An empty token beyond either end, where an index below 0 has wrapped around.
inline Token token_at(Tokens tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index] : Token{};
}

/// `list` is words with one space between them.
bool is_listed(std::u32string_view word, std::u32string_view list);

inline bool is_ascii_digit(char32_t c) {
    return c >= U'0' && c <= U'9';
}

inline bool is_ascii_capital(char32_t c) {
    return c >= U'A' && c <= U'Z';
}

inline bool is_ascii_small(char32_t c) {
    return c >= U'a' && c <= U'z';
}

}  // namespace pdftx::words
