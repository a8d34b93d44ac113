#include "words/plain/tokens.hpp"

#include <algorithm>
#include <array>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::words::plain {
namespace {

/// Also merges the letters that languages swap in the words that they share: "concept" and "Konzept".
char32_t folded(char32_t code) {
    if (is_digit(code)) {
        return U'0' + static_cast<char32_t>(u_charDigitValue(static_cast<UChar32>(code)));
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normalizer = icu::Normalizer2::getNFDInstance(status);
    icu::UnicodeString parts;
    const bool has_accent = code < U'\u0530' && normalizer != nullptr &&
                            normalizer->getDecomposition(static_cast<UChar32>(code), parts) != 0;
    const auto small = static_cast<char32_t>(u_tolower(has_accent ? parts.char32At(0) : static_cast<UChar32>(code)));
    return is_one_of(small, U"kz") ? U'c' : small == U'y' ? U'i' : small;
}

Token word_at(const Text& text, std::size_t begin) {
    Token token{.begin = begin, .end = begin, .key = {}};
    for (;; ++token.end) {
        const char32_t code = code_at(text, token.end);
        if (is_in_word(code)) {
            token.key += folded(code);
        } else if (!is_one_of(code, U".,") || !is_digit(code_at(text, token.end - 1)) ||
                   !is_digit(code_at(text, token.end + 1))) {
            return token;
        }
    }
}

bool is_quote(char32_t code) {
    return is_one_of(narrow(code), U"\"“”„«»「」『』《》");
}

bool ends_sentence(const Text& text, std::size_t index) {
    if (text[index].code > U'~') {
        return true;
    }
    const bool follows_initial = is_in_word(code_at(text, index - 1)) && !is_in_word(code_at(text, index - 2));
    std::size_t next = index + 1;
    while (is_quote(code_at(text, next)) || code_at(text, next) == U')') {
        ++next;
    }
    if (!is_space(code_at(text, next))) {
        return false;
    }
    next += is_quote(code_at(text, next + 1)) ? 2 : 1;
    const char32_t first = code_at(text, next);
    return next >= text.size() ||
           (!follows_initial && u_islower(static_cast<UChar32>(first)) == 0 && !is_digit(first) && first != U'(');
}

Token::Kind kind_of_sign(const Text& text, std::size_t index) {
    const char32_t code = narrow(text[index].code);
    if (is_quote(code)) {
        return Token::Kind::quote;
    }
    if (is_one_of(code, U".!?")) {
        return ends_sentence(text, index) ? Token::Kind::stop : Token::Kind::pause;
    }
    const bool is_dash = code == U'-' && (text[index].code == U'—' || is_space(code_at(text, index - 1)));
    if (is_dash || is_one_of(code, U",;:()[]|")) {
        return Token::Kind::pause;
    }
    return u_isalpha(static_cast<UChar32>(code)) != 0 ? Token::Kind::word : Token::Kind::symbol;
}

Token token_at(const Text& text, std::size_t index) {
    const Character& character = text[index];
    if (is_in_word(character.code)) {
        return word_at(text, index);
    }
    Token token{.begin = index, .end = index + 1, .key = {}};
    if (character.placeholder != 0) {
        token.kind = Token::Kind::placeholder;
        token.key = to_utf32("{" + std::to_string(character.placeholder));
    } else {
        token.kind = kind_of_sign(text, index);
        token.key = token.kind == Token::Kind::quote ? U'"' : narrow(character.code);
    }
    return token;
}

constexpr std::size_t longest_word = 32;

std::size_t common_subsequence(std::u32string_view one, std::u32string_view other) {
    std::array<std::size_t, longest_word + 1> row{};
    for (const char32_t code : one) {
        std::size_t diagonal = 0;
        for (std::size_t index = 0; index < other.size(); ++index) {
            const std::size_t above = row.at(index + 1);
            row.at(index + 1) = code == other[index] ? diagonal + 1 : std::max(above, row.at(index));
            diagonal = above;
        }
    }
    return row.at(other.size());
}

}  // namespace

Tokens tokens_of(const Text& text) {
    Tokens tokens;
    for (std::size_t index = 0; index < text.size();) {
        if (is_space(text[index].code)) {
            ++index;
            continue;
        }
        Token& token = tokens.emplace_back(token_at(text, index));
        token.style = text[(token.begin + token.end) / 2].style;
        token.is_added = text[index].is_added;
        index = token.end;
    }
    return tokens;
}

bool are_cognates(const Token& one, const Token& other) {
    const auto [shorter, longer] = std::minmax({one.key.size(), other.key.size()});
    if (shorter < 4 || longer > longest_word || std::ranges::any_of(one.key, is_digit)) {
        return false;
    }
    constexpr std::size_t stem = 6;
    if (one.key.size() >= stem && other.key.find(one.key.data(), 0, stem) != std::u32string::npos) {
        return true;  // Perhaps within a compound.
    }
    return 10 * shorter >= 7 * longer && 10 * common_subsequence(one.key, other.key) >= 7 * longer;
}

}  // namespace pdftx::words::plain
