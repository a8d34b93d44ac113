#include "words/flat_text.hpp"

#include <algorithm>

#include <unicode/utf8.h>

#include "base/unicode.hpp"

namespace pdftx::words {

FlatText::FlatText(const text::Segment& segment) {
    std::size_t most = 1;
    for (const text::Piece& piece : segment.pieces) {
        most += piece.text.size() + 1;
    }
    places_.reserve(most);
    text_.reserve(most);
    std::size_t byte = 0;
    for (const text::Piece& piece : segment.pieces) {
        if (piece.placeholder != 0) {
            text_ += placeholder_sign;
            places_.push_back({.byte = byte++, .placeholder = piece.placeholder});
        }
        for (const char32_t character : to_utf32(piece.text)) {
            text_ += character;
            places_.push_back({.byte = byte, .style = piece.style});
            byte += U8_LENGTH(character);
        }
    }
    places_.push_back({.byte = byte});
}

Stretch FlatText::stretch_of(text::Range bytes) const {
    const auto position = [this](std::size_t byte) {
        const auto found = std::ranges::lower_bound(places_, byte, {}, &Place::byte);
        return std::min<std::size_t>(found - places_.begin(), text_.size());
    };
    return {position(bytes.begin), position(bytes.end)};
}

void FlatText::copy(Stretch part, text::Segment& segment) const {
    for (std::size_t begin = part.begin, end = begin + 1; begin < part.end; begin = end++) {
        if (placeholder_at(begin) != 0) {
            segment.append_placeholder(placeholder_at(begin));
            continue;
        }
        while (end < part.end && placeholder_at(end) == 0 && style_at(end) == style_at(begin)) {
            ++end;
        }
        segment.append_text(to_utf8(text({begin, end})), style_at(begin));
    }
}

}  // namespace pdftx::words
