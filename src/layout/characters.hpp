// What characters and short strings say about the structure of the text around them.
#pragma once

#include <string_view>

#include "base/unicode.hpp"

namespace pdftx::layout {

bool is_right_to_left(char32_t c);
bool is_hyphen(char32_t c);
bool is_bullet(char32_t c);

/// `1.`, `2.3`, `(a)`, `iv)`, `[12]`, `(c)(1)` and the like. A bare whole number is not one.
bool is_enumerator(std::u32string_view word);

/// `7`, `16b` or `c`, as on the rows of a form.
bool is_row_label(std::u32string_view word);

bool is_roman_number(std::u32string_view word);
bool is_hangul(char32_t c);

/// A URL, a DOI or a mail address.
bool is_address(std::u32string_view word);

/// "Figure 3" or "Table 2.1:", in any language that starts with the word.
bool is_caption(std::u32string_view text);

/// Closing quotes and brackets after the stop do not matter.
bool ends_sentence(std::u32string_view text);

/// Whether the text stops at a hyphen or a word such as "of", after which no line ends on purpose.
bool is_left_hanging(std::u32string_view text);

/// Whether the first word is in lower case, and so cannot open a sentence.
bool starts_mid_sentence(std::u32string_view text);

}  // namespace pdftx::layout
