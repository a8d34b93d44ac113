#include "words/check.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "text/edit.hpp"
#include "words/check_parts.hpp"

namespace pdftx::words {
namespace {

using text::Segment;

/// Chinese has about a quarter of the letters of English. No pair of languages is this far apart.
constexpr std::size_t absurd_ratio = 12;

/// Ratios say nothing about so few letters: an abbreviation may be spelt out.
constexpr std::size_t length_allowance = 60;

/// Articles and prepositions, which many languages do without, are no longer than this.
constexpr std::size_t vanishing_letters = 8;
constexpr std::size_t vanishing_han_letters = 2;

bool is_far_more(std::size_t length, std::size_t other) {
    return length > other * absurd_ratio + length_allowance;
}

std::optional<Flaw> check_size(const Segment& source, const Segment& reply, bool is_fragment) {
    const std::string source_text = source.plain_text();
    const std::string reply_text = reply.plain_text();
    const std::size_t before = text::count_letters(source);
    const std::size_t after = text::count_letters(reply);
    const bool may_vanish =
        (is_fragment || !text::placeholders_of(source).empty()) && before <= vanishing_letters &&
        (before <= vanishing_han_letters || std::ranges::none_of(to_utf32(source_text), is_unspaced));
    if (!may_vanish && reply_text.find_first_not_of(' ') == std::string::npos) {
        return Flaw{Flaw::Kind::empty, true, "the service returned no text"};
    }
    // A model that loops may repeat digits or dots, which are no letters.
    const bool is_long =
        is_far_more(after, before) || is_far_more(count_characters(reply_text), count_characters(source_text));
    if (is_long || is_far_more(before, after)) {
        return Flaw{is_long ? Flaw::Kind::loop : Flaw::Kind::dropped_text, true,
                    "the service returned text of an absurd length"};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Flaw> find_flaw(const Segment& source, const Segment& reply, const text::LanguagePair& languages,
                              bool is_fragment) {
    std::optional<Flaw> worst;
    const auto is_certain = [&worst](std::optional<Flaw> flaw) {
        if (flaw && (!worst || flaw->is_certain)) {
            worst = std::move(flaw);
        }
        return worst && worst->is_certain;
    };
    const Segment tidy = text::with_tidy_spaces(reply);
    if (is_certain(check_markup(source, tidy)) || is_certain(check_size(source, tidy, is_fragment)) ||
        is_certain(check_characters(source, reply, languages.to))) {
        return worst;
    }
    const Prose before(source);
    const Prose after(tidy);
    // Numbers come last: a reply that is wrong as a whole lacks them too, and hiding them would not mend it.
    if (!is_certain(check_language(before, after, languages)) && !is_certain(check_repetition(before, after)) &&
        !is_certain(check_notes(before, after, reply)) && !is_certain(check_length(before, after, languages))) {
        is_certain(check_numbers(before, after, languages));
    }
    return worst;
}

}  // namespace pdftx::words
