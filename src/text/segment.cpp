#include "text/segment.hpp"

namespace pdftx::text {

void Segment::append_text(std::string_view text, int style) {
    if (text.empty()) {
        return;
    }
    if (pieces.empty() || pieces.back().placeholder != 0 || pieces.back().style != style) {
        pieces.push_back({.style = style});
    }
    pieces.back().text += text;
}

void Segment::append_placeholder(int number) {
    pieces.push_back({.placeholder = number});
}

std::string Segment::plain_text() const {
    std::string result;
    for (const Piece& piece : pieces) {
        result += piece.text;
    }
    return result;
}

}  // namespace pdftx::text
