#pragma once

#include <string>
#include <string_view>

namespace pdftx {

/// Ill-formed input becomes U+FFFD in both directions.
std::u32string to_utf32(std::string_view utf8);
std::string to_utf8(std::u32string_view text);

/// Code points, which is what services bill.
std::size_t count_characters(std::string_view utf8);

/// Of any script.
bool is_letter(char32_t c);
bool is_lower(char32_t c);
bool is_upper(char32_t c);
bool is_digit(char32_t c);

/// Letter by letter, so the length stays.
std::u32string in_lower_case(std::u32string_view text);

inline bool is_one_of(char32_t c, std::u32string_view set) {
    return set.find(c) != std::u32string_view::npos;
}

/// Han, kana and their punctuation: scripts written without spaces between words.
bool is_unspaced(char32_t character);

}  // namespace pdftx
