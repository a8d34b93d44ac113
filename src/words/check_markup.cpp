#include <algorithm>

#include "text/edit.hpp"
#include "text/foreign_markup.hpp"
#include "words/check_parts.hpp"

namespace pdftx::words {
namespace {

using text::Piece;
using text::Segment;

/// The remains of a damaged marker, such as "b1>" or "{1".
bool has_marker_debris(const Segment& source, const Segment& translation) {
    const std::string before = source.plain_text();
    const std::string after = translation.plain_text();
    return std::ranges::any_of(std::string_view("<>{}"), [&](char bracket) {
        return std::ranges::count(after, bracket) > std::ranges::count(before, bracket);
    });
}

std::size_t count_foreign_markup(std::string_view text, char opener) {
    std::size_t count = 0;
    for (std::size_t at = text.find(opener); at != std::string_view::npos;) {
        const std::size_t length = text::foreign_markup_at(text.substr(at));
        count += length > 0 ? 1 : 0;
        at = text.find(opener, at + std::max<std::size_t>(length, 1));
    }
    return count;
}

/// A tag, entity or code fence that the source lacks.
bool has_leaked_markup(const std::string& before, const std::string& after) {
    // Any word in angle brackets looks like a tag once it is translated into English.
    const bool has_more_brackets = std::ranges::count(after, '<') > std::ranges::count(before, '<');
    return std::ranges::any_of(std::string_view(has_more_brackets ? "<&`*" : "&`*"), [&](char opener) {
        return count_foreign_markup(after, opener) > count_foreign_markup(before, opener);
    });
}

bool has_matching_markup(const Segment& source, const Segment& translation) {
    const auto has_known_style = [&](const Piece& piece) {
        return piece.style == 0 || std::ranges::find(source.pieces, piece.style, &Piece::style) != source.pieces.end();
    };
    return text::placeholders_of(source) == text::placeholders_of(translation) &&
           std::ranges::all_of(translation.pieces, has_known_style);
}

}  // namespace

std::optional<Flaw> check_markup(const Segment& source, const Segment& reply) {
    const bool has_markup = !text::placeholders_of(source).empty() || text::has_styles(source);
    if (!has_matching_markup(source, reply) || (has_markup && has_marker_debris(source, reply))) {
        return Flaw{Flaw::Kind::markup, true, "the service damaged the markup"};
    }
    if (has_leaked_markup(source.plain_text(), reply.plain_text())) {
        return Flaw{Flaw::Kind::markup, true, "the service added markup of its own"};
    }
    return std::nullopt;
}

}  // namespace pdftx::words
