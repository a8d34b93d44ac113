#include "words/check.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "text/edit.hpp"
#include "text/foreign_markup.hpp"
#include "text/markup.hpp"

namespace pdftx::words {
namespace {

using text::Piece;
using text::Segment;

/// Chinese has about a quarter of the letters of English. No pair of languages is this far apart.
constexpr std::size_t absurd_ratio = 12;

/// Ratios say nothing about so few letters: an abbreviation may be spelt out.
constexpr std::size_t length_allowance = 60;

/// Articles and prepositions, which many languages do without, are no longer than this.
constexpr std::size_t vanishing_letters = 8;
constexpr std::size_t vanishing_han_letters = 2;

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

bool is_far_more(std::size_t length, std::size_t other) {
    return length > other * absurd_ratio + length_allowance;
}

}  // namespace

bool has_matching_markup(const Segment& source, const Segment& translation) {
    const auto has_known_style = [&](const Piece& piece) {
        return piece.style == 0 || std::ranges::find(source.pieces, piece.style, &Piece::style) != source.pieces.end();
    };
    return text::placeholders_of(source) == text::placeholders_of(translation) &&
           std::ranges::all_of(translation.pieces, has_known_style);
}

std::optional<Flaw> find_flaw(const Segment& source, const Segment& translation,
                              const text::LanguagePair& /*languages*/, bool is_fragment) {
    const bool has_placeholders = !text::placeholders_of(source).empty();
    if (!has_matching_markup(source, translation) ||
        ((has_placeholders || text::has_styles(source)) && has_marker_debris(source, translation))) {
        return Flaw{Flaw::Kind::markup, true, "the service damaged the markup"};
    }
    const std::string source_text = source.plain_text();
    const std::string translated_text = translation.plain_text();
    if (has_leaked_markup(source_text, translated_text)) {
        return Flaw{Flaw::Kind::markup, true, "the service added markup of its own"};
    }
    const std::size_t before = text::count_letters(source);
    const std::size_t after = text::count_letters(translation);
    const bool may_vanish =
        (is_fragment || has_placeholders) && before <= vanishing_letters &&
        (before <= vanishing_han_letters || std::ranges::none_of(to_utf32(source_text), is_unspaced));
    if (!may_vanish && translated_text.find_first_not_of(' ') == std::string::npos) {
        return Flaw{Flaw::Kind::empty, true, "the service returned no text"};
    }
    // A model that loops may repeat digits or dots, which are no letters.
    if (is_far_more(after, before) || is_far_more(before, after) ||
        is_far_more(count_characters(translated_text), count_characters(source_text))) {
        return Flaw{Flaw::Kind::loop, true, "the service returned text of an absurd length"};
    }
    return std::nullopt;
}

}  // namespace pdftx::words
