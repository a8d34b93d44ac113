#include "words/plain/text.hpp"

#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::words::plain {

Text text_of(const text::Segment& segment) {
    Text text;
    for (const text::Piece& piece : segment.pieces) {
        if (piece.placeholder != 0) {
            text.push_back({.placeholder = piece.placeholder});
        }
        for (const char32_t code : to_utf32(piece.text)) {
            text.push_back({.code = code, .style = piece.style});
        }
    }
    return text;
}

text::Segment segment_of(const Text& text) {
    text::Segment segment;
    for (const Character& character : text) {
        if (character.placeholder != 0) {
            segment.append_placeholder(character.placeholder);
        } else {
            segment.append_text(to_utf8({&character.code, 1}), character.style);
        }
    }
    return segment;
}

char32_t code_at(const Text& text, std::size_t index) {
    return index < text.size() ? text[index].code : U' ';
}

bool is_space(char32_t code) {
    return u_isUWhiteSpace(static_cast<UChar32>(code)) != 0;
}

bool is_in_word(char32_t code) {
    const auto category = U_GET_GC_MASK(static_cast<UChar32>(code));
    return is_digit(code) || ((category & (U_GC_L_MASK | U_GC_M_MASK)) != 0 && !is_unspaced(code));
}

char32_t narrow(char32_t code) {
    constexpr std::u32string_view wide = U"。।؟、،؛【】–—";
    constexpr std::u32string_view ascii = U"..?,,;[]--";
    if (const std::size_t index = wide.find(code); index != std::u32string_view::npos) {
        return ascii[index];
    }
    return code >= U'！' && code <= U'～' ? code - U'！' + U'!' : code;
}

}  // namespace pdftx::words::plain
