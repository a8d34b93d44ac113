#include "translate/old_question.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "base/unicode.hpp"
#include "text/edit.hpp"
#include "words/kept.hpp"
#include "words/what_to_hide.hpp"

namespace pdftx::translate {
namespace {

using words::Stretch;

constexpr auto npos = std::u32string_view::npos;

/// Without the punctuation and the unpaired brackets at its ends.
Stretch trimmed(std::u32string_view text, Stretch word) {
    int balance = 0;
    for (const char32_t c : text.substr(word.begin, word.end - word.begin)) {
        balance += (is_one_of(c, U"([{") ? 1 : 0) - (is_one_of(c, U")]}") ? 1 : 0);
    }
    const auto sheds = [&balance](char32_t c) {
        if ((is_one_of(c, U"([") && balance > 0) || (is_one_of(c, U")]") && balance < 0)) {
            balance += balance > 0 ? -1 : 1;
            return true;
        }
        return is_one_of(c, U".,;:!?-–—\"“”‘’'«»，。、；：（）");
    };
    while (word.begin < word.end && sheds(text[word.end - 1])) {
        --word.end;
    }
    while (word.begin < word.end && sheds(text[word.begin])) {
        ++word.begin;
    }
    return word;
}

bool is_bare_number(std::u32string_view word) {
    return std::ranges::any_of(word, is_digit) && std::ranges::none_of(word, is_letter) &&
           std::ranges::none_of(word, is_unspaced);
}

words::Hiding hide_numbers(const text::Segment& source) {
    const words::FlatText flat(source);
    const std::u32string_view text = flat.text();
    std::vector<words::Hidden> hidden;
    const auto hide = [&](Stretch part) {
        if (!hidden.empty() && flat.text({hidden.back().part.end, part.begin}).find_first_not_of(U" ,-–") == npos) {
            hidden.back().part.end = part.end;
        } else {
            hidden.push_back({.part = part});
        }
    };
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find(U' ', begin), text.size());
        const std::size_t length = std::min(flat.text({begin, end}).find(words::placeholder_sign), end - begin);
        if (const Stretch word = trimmed(text, {begin, begin + length}); is_bare_number(flat.text(word))) {
            hide(word);
        }
        for (std::size_t at = begin + length; at < end; ++at) {
            if (flat.placeholder_at(at) != 0) {
                hide({at, at + 1});
            }
        }
    }
    return {flat, hidden};
}

words::Hiding without_styled_punctuation(const text::Segment& segment) {
    text::Segment plainer;
    for (text::Piece piece : segment.pieces) {
        piece.style =
            to_utf32(piece.text).find_first_not_of(U" .,;:()[]“”\"'-–—，。、：（）") == npos ? 0 : piece.style;
        text::append(plainer, piece);
    }
    return {words::FlatText(plainer), {}};
}

text::Protection hide_terms(const Asking& asking, const text::Segment& segment) {
    std::vector<text::Protection::Replacement> hidden;
    for (text::Glossary::Match& match : asking.terms_in(segment)) {
        if (words::is_hidden(*match.term, asking.service.takes_terms())) {
            hidden.push_back(std::move(match.replacement));
        }
    }
    return {segment, hidden};
}

/// Old answers differ in their spaces, and a label's case may follow its place in the sentence.
std::u32string letters_and_digits(std::u32string_view text) {
    std::u32string kept;
    for (const char32_t c : text) {
        if (is_letter(c) || is_digit(c)) {
            kept += static_cast<char32_t>(u_tolower(static_cast<UChar32>(c)));
        }
    }
    return kept;
}

}  // namespace

OldQuestion::OldQuestion(const Asking& asking, const text::Segment& source)
    : numbers_(hide_numbers(source)),
      styles_(without_styled_punctuation(numbers_.segment())),
      terms_(hide_terms(asking, styles_.segment())),
      key_(asking.old_key_of(terms_.segment())) {}

text::Segment OldQuestion::translation(const text::Segment& answer) const {
    const text::Segment restored = terms_.restore(answer).value();
    return numbers_.restore(styles_.restore(restored == answer ? answer : without_spaces_in_unspaced_text(restored)));
}

bool keeps_what_it_must(const text::Segment& source, const Question& question, const text::Segment& translation) {
    constexpr std::size_t longest_caption = 200;
    const std::u32string all = letters_and_digits(to_utf32(translation.plain_text()));
    const auto is_there = [&all](std::u32string_view text) { return all.find(letters_and_digits(text)) != npos; };
    const words::FlatText flat(source);
    if (flat.text().size() <= longest_caption) {
        return std::ranges::all_of(question.hidden(),
                                   [&](const text::Segment& part) { return is_there(to_utf32(part.plain_text())); });
    }
    return std::ranges::all_of(words::find_kept(flat.text(), flat.stretch_of(source.authors)),
                               [&](const words::Kept& kept) {
                                   return kept.kind == words::Kept::Kind::identifier || is_there(flat.text(kept.part));
                               });
}

}  // namespace pdftx::translate
