#include "base/unicode.hpp"

#include <algorithm>

#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace pdftx {

std::u32string to_utf32(std::string_view utf8) {
    const auto text = icu::UnicodeString::fromUTF8(utf8);
    std::u32string result(text.countChar32(), U'\0');
    UErrorCode status = U_ZERO_ERROR;
    text.toUTF32(reinterpret_cast<UChar32*>(result.data()), static_cast<int32_t>(result.size()), status);
    return result;
}

std::string to_utf8(std::u32string_view text) {
    std::string result;
    return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(text.data()),
                                         static_cast<int32_t>(text.size()))
        .toUTF8String(result);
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
