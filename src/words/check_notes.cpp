#include "base/unicode.hpp"
#include "words/check_parts.hpp"
#include "words/sentences.hpp"

namespace pdftx::words {
namespace {

using Text = std::u32string_view;

constexpr Text colons = U":：";
constexpr Text openers = U"(（[【";
constexpr Text closers = U")）]】";
constexpr Text blanks = U" \t\r\n";

constexpr std::size_t longest_preamble = 100;
constexpr std::size_t longest_label = 24;

/// Less than this in brackets is an abbreviation or a gloss.
constexpr double least_note_weight = 14;

bool has_more(Text set, const Prose& reply, const Prose& source) {
    const auto count = [set](const Prose& prose) {
        return std::ranges::count_if(prose.text, [set](char32_t character) { return is_one_of(character, set); });
    };
    return count(reply) > count(source);
}

Text without_last(Text text, Text set) {
    return text.substr(0, text.find_last_not_of(set) + 1);
}

bool ends_with_one_of(Text text, Text set) {
    return !text.empty() && is_one_of(text.back(), set);
}

bool speaks_of_translation(Text folded) {
    const std::initializer_list<Text> stems = {U"translat", U"traducci", U"traducid", U"traduction", U"traduzion",
                                               U"traduçã",  U"traducer", U"übersetz", U"vertaling",  U"tłumacz",
                                               U"перевод",  U"переклад", U"çeviri",   U"翻译",       U"翻譯",
                                               U"译文",     U"翻訳",     U"번역",     U"ترجم",       U"תרגום"};
    return std::ranges::any_of(stems, [folded](Text stem) { return folded.find(stem) != Text::npos; });
}

/// "Here is the translation: ..."
bool has_preamble(const Prose& source, const Prose& reply) {
    const std::size_t colon = reply.folded.find_first_of(colons);
    return colon < longest_preamble && speaks_of_translation(Text(reply.folded).substr(0, colon)) &&
           !speaks_of_translation(source.folded) && reply.weight_between(colon, Text::npos) >= source.weight * 0.6;
}

/// "... Note: I kept the names."
bool ends_with_labelled_note(const Prose& source, const Prose& reply) {
    const std::vector<std::size_t> starts = sentence_starts(reply, 1);
    const std::size_t sentences = std::max<std::size_t>(sentence_starts(source, 1).size(), 1);
    for (std::size_t index = sentences; index < starts.size(); ++index) {
        const Text start = Text(reply.folded).substr(starts[index], longest_label);
        const Text label = without_last(start.substr(0, start.find_first_of(colons)), U" \u00A0\u202F");
        if (is_any_of(label, {U"note", U"nota", U"notă", U"hinweis", U"anmerkung", U"remarque", U"opmerking", U"uwaga",
                              U"примечание", U"注", U"注意", U"备注", U"说明", U"译注", U"참고", U"ملاحظة", U"הערה"})) {
            return true;
        }
    }
    return false;
}

/// Where the brackets open that end the text, or npos.
std::size_t last_brackets(Text text) {
    text = without_last(text, U" .。\x1A");
    int depth = 0;
    for (std::size_t at = ends_with_one_of(text, closers) ? text.size() : 0; at-- > 0;) {
        depth += is_one_of(text[at], closers) ? 1 : 0;
        if (is_one_of(text[at], openers) && --depth == 0) {
            return at;
        }
    }
    return Text::npos;
}

/// How many signs there are that the reply's last brackets hold a note.
int signs_of_bracketed_note(const Prose& source, const Prose& reply) {
    const std::size_t open = last_brackets(reply.text);
    if (open == Text::npos || open == 0 || !has_more(openers, reply, source)) {
        return 0;
    }
    // A term may be followed by its original.
    const auto known = source.vocabulary();
    double new_weight = 0;
    for (const Prose::Word& word : reply.words) {
        new_weight +=
            word.begin > open && (is_unspaced(reply.at(word.begin)) || !known.contains(reply.folded_word(word)))
                ? word.weight
                : 0;
    }
    if (new_weight < least_note_weight) {
        return 0;
    }
    const Text note = Text(reply.folded).substr(open);
    const Text before = without_last(Text(reply.text).substr(0, open), blanks);
    const bool has_label = note.find_first_of(colons) < longest_label && has_more(colons, reply, source);
    const bool stands_alone =
        !before.empty() && is_full_stop(before.back()) && last_brackets(source.text) == Text::npos;
    const bool is_about_translating = speaks_of_translation(note) && !speaks_of_translation(source.folded);
    return (has_label ? 1 : 0) + (stands_alone ? 1 : 0) + (is_about_translating ? 1 : 0);
}

/// A source has no line breaks, so a line of its own that brings a colon or brackets is the service's.
bool has_line_of_its_own(const Prose& source, const Prose& reply, Text raw) {
    raw = without_last(raw.substr(std::min(raw.find_first_not_of(blanks), raw.size())), blanks);
    if (raw.find('\n') == Text::npos) {
        return false;
    }
    const Text first = without_last(raw.substr(0, raw.find('\n')), blanks);
    const Text last = raw.substr(raw.find_first_not_of(blanks, raw.rfind('\n')));
    const bool has_label = last.find_first_of(colons) < longest_label;
    return ((ends_with_one_of(first, colons) || has_label) && has_more(colons, reply, source)) ||
           (last_brackets(last) == 0 && has_more(openers, reply, source));
}

}  // namespace

std::optional<Flaw> check_notes(const Prose& source, const Prose& reply, const text::Segment& raw_reply) {
    const auto note = [](bool is_certain) {
        return Flaw{Flaw::Kind::added_text, is_certain, "the service added a note of its own"};
    };
    const std::string raw = raw_reply.plain_text();
    const bool has_more_colons = has_more(colons, reply, source);
    const int signs = signs_of_bracketed_note(source, reply);
    if (signs >= 2 || (has_more_colons && has_preamble(source, reply)) ||
        (raw.find('\n') != std::string::npos && has_line_of_its_own(source, reply, to_utf32(raw)))) {
        return note(true);
    }
    const bool has_extra_paragraph = raw.find("\n\n") < raw.find_last_not_of(" \r\n") &&
                                     raw.rfind("\n\n") > raw.find_first_not_of(" \r\n") &&
                                     sentence_starts(reply, 1).size() > sentence_starts(source, 1).size();
    if (signs == 1 || has_extra_paragraph || (has_more_colons && ends_with_labelled_note(source, reply))) {
        return note(false);
    }
    return std::nullopt;
}

}  // namespace pdftx::words
