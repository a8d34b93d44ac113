#include "base/unicode.hpp"

#include <algorithm>
#include <array>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace pdftx {

std::u32string to_utf32(std::string_view utf8) {
    std::u32string text(utf8.size(), U'\0');
    std::size_t count = 0;
    for (std::size_t at = 0; at < utf8.size(); ++count) {
        UChar32 character = 0;
        // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro.
        U8_NEXT_OR_FFFD(utf8, at, utf8.size(), character);
        text[count] = character;
    }
    text.resize(count);
    return text;
}

std::string to_utf8(std::u32string_view text) {
    std::string utf8;
    utf8.reserve(text.size());
    for (const char32_t character : text) {
        std::array<char, U8_MAX_LENGTH> bytes{};
        std::size_t length = 0;
        U8_APPEND_UNSAFE(bytes, length,
                         character > UCHAR_MAX_VALUE || U_IS_SURROGATE(character) ? U'\uFFFD' : character);
        length == 1 ? utf8.push_back(bytes[0]) : void(utf8.append(bytes.data(), length));
    }
    return utf8;
}

std::size_t count_characters(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return !U8_IS_TRAIL(byte); });
}

bool is_letter(char32_t c) {
    return c < 0x80 ? (c | ' ') >= 'a' && (c | ' ') <= 'z' : u_isUAlphabetic(static_cast<UChar32>(c)) != 0;
}

bool is_lower(char32_t c) {
    return c < 0x80 ? c >= 'a' && c <= 'z' : u_islower(static_cast<UChar32>(c)) != 0;
}

bool is_upper(char32_t c) {
    return c < 0x80 ? c >= 'A' && c <= 'Z' : u_isupper(static_cast<UChar32>(c)) != 0;
}

bool is_digit(char32_t c) {
    return c < 0x80 ? c >= '0' && c <= '9' : u_isdigit(static_cast<UChar32>(c)) != 0;
}

std::u32string in_lower_case(std::u32string_view text) {
    std::u32string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char32_t c) { return u_tolower(static_cast<UChar32>(c)); });
    return lower;
}

bool is_unspaced(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    return within(0x2E80, 0x312F) || within(0x3190, 0x9FFF) || within(0xF900, 0xFAFF) || within(0xFE10, 0xFE4F) ||
           within(0xFF00, 0xFF9F) || within(0x20000, 0x3FFFF);
}

}  // namespace pdftx
