#include "words/hiding.hpp"

#include <algorithm>

#include "text/edit.hpp"

namespace pdftx::words {

Hiding::Hiding(const FlatText& source, std::span<const Hidden> hidden) {
    std::size_t at = 0;
    for (const auto& [part, replaced, text] : hidden) {
        show(source, {at, part.begin});
        text::Segment& content = add_placeholder();
        content.append_text(text, source.style_at(part.begin));
        source.copy({part.begin + replaced, part.end}, content);
        at = part.end;
    }
    show(source, {at, source.text().size()});
}

void Hiding::show(const FlatText& source, Stretch part) {
    // Services move or drop a space that stands just inside a tag.
    Stretch inner = part;
    for (; inner.begin < inner.end && source.text()[inner.begin] == U' '; ++inner.begin) {
        segment_.append_text(" ");
    }
    while (inner.end > inner.begin && source.text()[inner.end - 1] == U' ') {
        --inner.end;
    }
    text::Segment shown;
    source.copy(inner, shown);
    for (const text::Piece& piece : shown.pieces) {
        if (piece.placeholder != 0) {
            add_placeholder().append_placeholder(piece.placeholder);
            continue;
        }
        const auto style = std::ranges::find(styles_, piece.style) - styles_.begin();
        if (style == std::ssize(styles_)) {
            styles_.push_back(piece.style);
        }
        segment_.append_text(piece.text, static_cast<int>(style));
    }
    segment_.append_text(std::string(part.end - inner.end, ' '));
}

text::Segment& Hiding::add_placeholder() {
    segment_.append_placeholder(static_cast<int>(contents_.size()) + 1);
    return contents_.emplace_back();
}

text::Segment Hiding::restore(const text::Segment& answer) const {
    text::Segment result;
    for (const text::Piece& piece : answer.pieces) {
        if (piece.placeholder == 0) {
            result.append_text(piece.text, piece.style < std::ssize(styles_) ? styles_[piece.style] : 0);
        } else if (piece.placeholder <= std::ssize(contents_)) {
            for (const text::Piece& kept : contents_[piece.placeholder - 1].pieces) {
                text::append(result, kept);
            }
        }
    }
    return result;
}

}  // namespace pdftx::words
