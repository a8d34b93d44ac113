// A segment character by character, so that styles can be moved and marks put in without cutting pieces.
#pragma once

#include <vector>

#include "base/unicode.hpp"
#include "text/segment.hpp"

namespace pdftx::words::plain {

struct Character {
    char32_t code = U'\uFFFC';
    int style = 0;
    int placeholder = 0;
    int footnote = 0;       ///< A placeholder that follows this character, and is not sent.
    bool is_added = false;  ///< A quotation mark of ours.
};

using Text = std::vector<Character>;

Text text_of(const text::Segment& segment);
text::Segment segment_of(const Text& text);

/// A space outside the text, so that its ends need no care. An index below 0 wraps round, and is outside too.
char32_t code_at(const Text& text, std::size_t index);

bool is_space(char32_t code);

/// A letter, accent or digit of a script that has spaces between its words.
bool is_in_word(char32_t code);

/// Full-width and ideographic forms become those of ASCII.
char32_t narrow(char32_t code);

}  // namespace pdftx::words::plain
