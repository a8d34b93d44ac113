// Words and punctuation, in a form in which those of two languages can be compared.
#pragma once

#include <string>
#include <vector>

#include "words/plain/text.hpp"

namespace pdftx::words::plain {

struct Token {
    enum class Kind {
        word,  ///< Or a number, or one character of a script without spaces.
        placeholder,
        quote,
        stop,   ///< The end of a sentence.
        pause,  ///< Other punctuation that parts phrases.
        symbol,
    };

    Kind kind = Kind::word;
    std::size_t begin = 0;  ///< In characters.
    std::size_t end = 0;
    std::u32string key;  ///< Without case, accents, or the separators in a number.
    int style = 0;
    bool is_added = false;

    [[nodiscard]] bool is_content() const { return kind == Kind::word || kind == Kind::placeholder; }
    [[nodiscard]] bool is_break() const { return kind == Kind::stop || kind == Kind::pause || kind == Kind::quote; }
};

using Tokens = std::vector<Token>;

/// Of tokens.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
};

Tokens tokens_of(const Text& text);

/// Whether two words are spelt so alike that one probably translates the other.
bool are_cognates(const Token& one, const Token& other);

}  // namespace pdftx::words::plain
