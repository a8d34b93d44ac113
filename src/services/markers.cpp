#include "services/markers.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "text/protection.hpp"

namespace pdftx::services {
namespace {

struct Marker {
    enum class Kind { placeholder, open, close } kind = Kind::placeholder;
    int number = 0;
    std::size_t length = 0;
};

bool take(std::string_view& rest, std::string_view one, std::string_view other) {
    const std::size_t length = rest.starts_with(one) ? one.size() : rest.starts_with(other) ? other.size() : 0;
    rest.remove_prefix(length);
    return length > 0;
}

void skip_spaces(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
}

/// 0 if there is none.
int take_number(std::string_view& rest) {
    skip_spaces(rest);
    int number = 0;
    rest.remove_prefix(std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr - rest.data());
    skip_spaces(rest);
    return number;
}

/// The full-width brackets start with the last of these bytes.
bool may_open_marker(char byte) {
    return byte == '<' || byte == '{' || byte == '\xEF';
}

std::optional<Marker> marker_at(const std::string_view text) {
    if (!may_open_marker(text.front())) {
        return std::nullopt;
    }
    std::string_view rest = text;
    Marker marker;
    if (take(rest, "<", "＜")) {
        skip_spaces(rest);
        marker.kind = take(rest, "/", "／") ? Marker::Kind::close : Marker::Kind::open;
        skip_spaces(rest);
        if (!take(rest, "b", "B")) {
            return std::nullopt;
        }
    } else if (!take(rest, "{", "｛")) {
        return std::nullopt;
    }
    marker.number = take_number(rest);
    const bool closed = marker.kind == Marker::Kind::placeholder ? take(rest, "}", "｝") : take(rest, ">", "＞");
    marker.length = text.size() - rest.size();
    return closed && marker.number > 0 ? std::optional(marker) : std::nullopt;
}

text::Protection protect_lookalikes(const text::Segment& source) {
    return {source, [](std::string_view rest) { return marker_at(rest).value_or(Marker{}).length; }};
}

}  // namespace

std::string write_markers(const text::Segment& source) {
    const text::Protection protection = protect_lookalikes(source);
    std::string result;
    for (const text::Piece& piece : protection.segment().pieces) {
        if (piece.placeholder != 0) {
            result += fmt::format("{{{}}}", piece.placeholder);
        } else if (piece.style != 0) {
            result += fmt::format("<b{0}>{1}</b{0}>", piece.style, piece.text);
        } else {
            result += piece.text;
        }
    }
    return result;
}

std::optional<text::Segment> read_markers(std::string_view reply, const text::Segment& source) {
    text::Segment segment;
    int style = 0;
    while (!reply.empty()) {
        const auto marker = marker_at(reply);
        const std::size_t length =
            marker ? marker->length : std::find_if(reply.begin() + 1, reply.end(), may_open_marker) - reply.begin();
        if (!marker) {
            segment.append_text(reply.substr(0, length), style);
        } else if (marker->kind == Marker::Kind::placeholder) {
            segment.append_placeholder(marker->number);
        } else if (marker->kind == Marker::Kind::open && style == 0) {
            style = marker->number;
        } else if (marker->kind == Marker::Kind::close && style == marker->number) {
            style = 0;
        } else {
            return std::nullopt;
        }
        reply.remove_prefix(length);
    }
    return style == 0 ? protect_lookalikes(source).restore(segment) : std::nullopt;
}

}  // namespace pdftx::services
