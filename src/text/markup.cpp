#include "text/markup.hpp"

#include <algorithm>
#include <charconv>

namespace pdftx::text {
namespace {

constexpr std::string_view special = "\\<{";

/// Consumes `opening`, a positive number and `closing`, if `rest` starts with them.
std::optional<int> take_marker(std::string_view& rest, std::string_view opening, char closing) {
    if (!rest.starts_with(opening)) {
        return std::nullopt;
    }
    const char* const end = rest.data() + rest.size();
    int number = 0;
    const char* const after = std::from_chars(rest.data() + opening.size(), end, number).ptr;
    if (number <= 0 || after == end || *after != closing) {
        return std::nullopt;
    }
    rest = {after + 1, end};
    return number;
}

std::string escaped(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (const char byte : text) {
        if (std::ranges::count(special, byte) > 0) {
            result += '\\';
        }
        result += byte;
    }
    return result;
}

}  // namespace

std::string to_markup(const Segment& segment) {
    std::string result;
    for (const Piece& piece : segment.pieces) {
        if (piece.placeholder != 0) {
            result += '{' + std::to_string(piece.placeholder) + '}';
        } else if (piece.style != 0) {
            const std::string name = 'b' + std::to_string(piece.style) + '>';
            result.append("<").append(name).append(escaped(piece.text)).append("</").append(name);
        } else {
            result += escaped(piece.text);
        }
    }
    return result;
}

std::optional<Segment> from_markup(std::string_view markup) {
    Segment segment;
    int style = 0;
    while (!markup.empty()) {
        if (const std::string_view text = markup.substr(0, markup.find_first_of(special)); !text.empty()) {
            segment.append_text(text, style);
            markup.remove_prefix(text.size());
        } else if (markup.front() == '\\' && markup.size() > 1) {
            segment.append_text(markup.substr(1, 1), style);
            markup.remove_prefix(2);
        } else if (style != 0) {
            if (take_marker(markup, "</b", '>') != style) {
                return std::nullopt;
            }
            style = 0;
        } else if (const auto placeholder = take_marker(markup, "{", '}')) {
            segment.append_placeholder(*placeholder);
        } else if (const auto opened = take_marker(markup, "<b", '>')) {
            style = *opened;
        } else {
            return std::nullopt;
        }
    }
    return style == 0 ? std::optional(segment) : std::nullopt;
}

}  // namespace pdftx::text
