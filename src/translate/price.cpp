#include "price.hpp"

#include <algorithm>

#include "packing.hpp"

namespace pdftx::translate {

std::size_t likely_price(const text::Segment& segment) {
    // The neutral markup's escapes are never sent.
    text::Segment plain = segment;
    for (text::Piece& piece : plain.pieces) {
        piece.text.assign(count_characters(piece.text), 'x');
    }
    return packed_size(plain);
}

std::size_t highest_price(const text::Segment& segment) {
    constexpr std::size_t protection = std::string_view("</b99>{999}<b99>").size();
    constexpr std::u32string_view openers = U"<{＜｛";
    const auto is_opener = [&](char32_t character) { return openers.find(character) != std::u32string_view::npos; };
    return likely_price(segment) + protection * std::ranges::count_if(to_utf32(segment.plain_text()), is_opener);
}

}  // namespace pdftx::translate
