#include <unicode/uchar.h>

#include "base/unicode.hpp"
#include "words/check_parts.hpp"
#include "words/once_per_language.hpp"
#include "words/scripts.hpp"

namespace pdftx::words {
namespace {

bool is_control(char32_t character) {
    return (character < ' ' && !is_one_of(character, U"\t\n\r")) || (character >= 0x7F && character <= 0x9F);
}

bool is_override(char32_t character) {
    return character == 0x202D || character == 0x202E;
}

bool is_embedding(char32_t character) {
    return character == 0x202A || character == 0x202B || (character >= 0x2066 && character <= 0x2068);
}

bool is_replacement(char32_t character) {
    return character == 0xFFFD;
}

/// What a UTF-8 continuation byte becomes when it is read as Windows-1252.
bool is_misread_continuation(char32_t character) {
    return (character >= 0x80 && character <= 0xBF) || is_one_of(character, U"€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ");
}

/// These follow an accented letter in sound text too: „Maß“, "été »", "Úžas".
bool may_follow_letter(char32_t character) {
    return is_one_of(character, U"\u00A0\u00AD»«›‹“”‘’…–—®™¹²³°·†‡ŠšŽž");
}

/// The length of what would be one character of UTF-8, misread; or 0.
std::size_t misread_length(std::u32string_view rest) {
    if (rest[0] < 0xC2 || rest[0] > 0xF4) {
        return 0;
    }
    const std::size_t length = rest[0] < 0xE0 ? 2 : (rest[0] < 0xF0 ? 3 : 4);
    return rest.size() >= length && std::ranges::all_of(rest.substr(1, length - 1), is_misread_continuation) ? length
                                                                                                             : 0;
}

bool has_mojibake(std::u32string_view text) {
    int odd_sequences = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t length = misread_length(text.substr(at));
        if (length == 0) {
            continue;
        }
        const bool is_odd = !std::ranges::all_of(text.substr(at + 1, length - 1), may_follow_letter);
        const bool is_capital_within_word =
            length == 2 && at > 0 && u_islower(static_cast<UChar32>(text[at - 1])) && is_one_of(text[at], U"ÂÃÄÅ");
        const bool has_neighbour = at + length < text.size() && misread_length(text.substr(at + length)) > 0;
        odd_sequences += is_odd ? 1 : 0;
        if (is_capital_within_word || odd_sequences >= 3 ||
            (is_odd && (has_neighbour || is_one_of(text[at], U"ÂÃâ")))) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::optional<Flaw> check_characters(const text::Segment& source, const text::Segment& raw_reply,
                                     const text::Language& target) {
    const std::u32string before = to_utf32(source.plain_text());
    const std::u32string after = to_utf32(raw_reply.plain_text());
    const auto gains = [&](auto is_bad) {
        return std::ranges::any_of(after, is_bad) && std::ranges::none_of(before, is_bad);
    };
    if (gains(is_replacement) || (has_mojibake(after) && !has_mojibake(before))) {
        return Flaw{Flaw::Kind::garbled, true, "the reply is in a wrong character encoding"};
    }
    if (gains(is_control)) {
        return Flaw{Flaw::Kind::garbled, true, "the reply has control characters"};
    }
    // Right-to-left text has a use for embeddings, around a name or a number.
    if (gains(is_override) || (gains(is_embedding) && !once_per_language<Scripts>(target).is_right_to_left())) {
        return Flaw{Flaw::Kind::garbled, gains(is_override), "the reply has characters that change its direction"};
    }
    return std::nullopt;
}

}  // namespace pdftx::words
