#include "services/apertium/stream.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "text/edit.hpp"
#include "text/protection.hpp"

namespace pdftx::services::apertium {
namespace {

using text::Piece;
using text::Segment;

constexpr std::string_view reserved = "\\[]{}^$/@<>";

/// The words that a translation adds (" de los ") are no longer than this, in bytes, and come without a style.
constexpr std::size_t longest_added_words = 8;

/// The generator swallows a tilde, and a NUL would end the text. U+FFFF is the end of input to its tools.
text::Protection protect_fragile(const Segment& source) {
    return {source, [](std::string_view rest) -> std::size_t {
                constexpr std::string_view end_of_input = "\xEF\xBF\xBF";
                if (rest.starts_with(end_of_input)) {
                    return end_of_input.size();
                }
                return rest.front() == '~' || rest.front() == '\0' ? 1 : 0;
            }};
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        if (reserved.find(byte) != std::string_view::npos) {
            result += '\\';
        }
        result += byte;
    }
    return result;
}

/// The number in "b1", "p1" or "b1; b2" (two words that became one); 0 in "/".
int number_in(std::string_view blank) {
    int number = 0;
    if (!blank.empty()) {
        std::from_chars(blank.data() + 1, blank.data() + blank.size(), number);
    }
    return number;
}

std::optional<Segment> parse(std::string_view rest) {
    Segment segment;
    int style = 0;
    while (!rest.empty()) {
        if (rest.front() != '[') {
            const std::size_t escape = rest.front() == '\\' && rest.size() > 1 ? 1 : 0;
            segment.append_text(rest.substr(escape, 1), style);
            rest.remove_prefix(escape + 1);
            continue;
        }
        const bool is_wordbound = rest.starts_with("[[");
        const std::size_t brackets = is_wordbound ? 2 : 1;
        const std::size_t end = rest.find(is_wordbound ? "]]" : "]");
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        const int number = number_in(rest.substr(brackets, end - brackets));
        if (is_wordbound) {
            style = number;
        } else if (number > 0) {
            segment.append_placeholder(number);
        }
        rest.remove_prefix(end + brackets);
    }
    return segment;
}

/// Styles come back word by word. They are joined over spaces and, where the source has one run, over added words.
Segment with_joined_styles(const Segment& translation, const Segment& source) {
    const std::vector<Piece>& pieces = translation.pieces;
    Segment result;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        Piece piece = pieces[index];
        if (piece.style == 0 && index > 0 && index + 1 < pieces.size() &&
            pieces[index - 1].style == pieces[index + 1].style) {
            const int style = pieces[index - 1].style;
            if (piece.text == " " || (style != 0 && piece.text.size() <= longest_added_words &&
                                      std::ranges::count(source.pieces, style, &Piece::style) == 1)) {
                piece.style = style;
            }
        }
        text::append(result, piece);
    }
    return result;
}

/// A word that vanishes leaves its space behind, which shows next to punctuation. What the source spaces so stays.
Segment without_stray_spaces(Segment translation, const Segment& source) {
    for (const std::string_view stray : {" ,", " .", " )", "( "}) {
        const auto holds_it = [&](const Piece& piece) { return piece.text.find(stray) != std::string::npos; };
        if (std::ranges::any_of(text::without_styles(source).pieces, holds_it)) {
            continue;
        }
        for (Piece& piece : translation.pieces) {
            for (std::size_t at = 0; (at = piece.text.find(stray, at)) != std::string::npos;) {
                piece.text.erase(at + stray.find(' '), 1);
            }
        }
    }
    return translation;
}

}  // namespace

std::string write_stream(const Segment& source) {
    const text::Protection protection = protect_fragile(source);
    std::string result;
    for (const Piece& piece : protection.segment().pieces) {
        if (piece.placeholder != 0) {
            result += fmt::format("[p{}]", piece.placeholder);
        } else if (piece.style != 0) {
            result += fmt::format("[[b{}]]{}[[/]]", piece.style, escaped(piece.text));
        } else {
            result += escaped(piece.text);
        }
    }
    return result;
}

std::optional<Segment> read_stream(std::string_view reply, const Segment& source) {
    const auto parsed = parse(reply);
    if (!parsed) {
        return std::nullopt;
    }
    const Segment joined = with_joined_styles(text::with_tidy_spaces(*parsed), source);
    return protect_fragile(source).restore(without_stray_spaces(joined, source));
}

}  // namespace pdftx::services::apertium
