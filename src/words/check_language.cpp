#include <ranges>
#include <set>

#include <unicode/uchar.h>

#include "base/unicode.hpp"
#include "words/check_parts.hpp"
#include "words/once_per_language.hpp"
#include "words/scripts.hpp"

namespace pdftx::words {
namespace {

using Word = Prose::Word;

/// Anything shorter may be a name, or a cell that reads the same in both languages.
constexpr double long_name_weight = 45;
constexpr int prose_words = 5;

/// Words of English sentences, and of the messages of services.
bool is_common_english(std::u32string_view word) {
    return is_any_of(word, {U"the",  U"of",    U"and",    U"to",     U"is",       U"are",     U"for",     U"you",
                            U"your", U"this",  U"that",   U"with",   U"not",      U"have",    U"has",     U"been",
                            U"be",   U"or",    U"cannot", U"please", U"sorry",    U"try",     U"again",   U"too",
                            U"many", U"limit", U"quota",  U"error",  U"exceeded", U"request", U"requests"});
}

/// A word in small letters that stands by itself, unlike a name or a part of an address.
bool is_plain_word(const Prose& prose, const Word& word) {
    return word.end - word.begin >= 2 && u_islower(static_cast<UChar32>(prose.text[word.begin])) &&
           (word.begin == 0 || is_space(prose.at(word.begin - 1))) && !is_one_of(prose.at(word.end), U"_(/@=") &&
           !(prose.at(word.end) == '.' && is_letter_or_mark(prose.at(word.end + 1)));
}

bool is_in(const Prose& prose, const text::Language& language, int least_percent) {
    text::Segment segment;
    std::u32string text = prose.text;
    std::ranges::replace(text, Prose::placeholder, U' ');
    segment.append_text(to_utf8(text));
    const auto detected = text::detect_language({&segment, 1}, least_percent);
    return detected && detected->base() == language.base();
}

bool has_same_letters(const Prose& source, const Prose& reply) {
    return std::ranges::equal(source.text | std::views::filter(is_letter_or_mark),
                              reply.text | std::views::filter(is_letter_or_mark));
}

std::optional<Flaw> check_echo(const Prose& source, const text::LanguagePair& languages) {
    const auto& from = once_per_language<Scripts>(languages.from);
    const auto& to = once_per_language<Scripts>(languages.to);
    double foreign = 0;
    double only_of_target = 0;
    double caseless = 0;
    int plain_words = 0;
    int english_words = 0;
    for (const Word& word : source.words) {
        foreign += to.has(word.script) ? 0 : word.weight;
        only_of_target += to.has(word.script) && !from.has(word.script) ? word.weight : 0;
        caseless += uscript_isCased(word.script) ? 0 : word.weight;
        plain_words += is_plain_word(source, word) ? 1 : 0;
        english_words += is_common_english(source.folded_word(word)) ? 1 : 0;
    }
    const bool needs_other_script = foreign > source.weight * 0.7;
    if (!needs_other_script && (only_of_target > source.weight * 0.3 || languages.from.base() == languages.to.base())) {
        return std::nullopt;
    }
    const bool is_long = source.weight >= long_name_weight;
    const bool is_prose =
        (plain_words >= prose_words && plain_words * 2 >= std::ssize(source.words)) || caseless >= long_name_weight;
    const bool may_be_prose = needs_other_script ? is_long || plain_words >= 3 || caseless >= long_name_weight / 2
                                                 : is_long && (plain_words >= prose_words || english_words >= 3);
    if ((!is_prose && !may_be_prose) || (!needs_other_script && is_in(source, languages.to, 0))) {
        return std::nullopt;
    }
    // A quotation in a third language may be meant to stay.
    return Flaw{Flaw::Kind::echo, is_prose && is_in(source, languages.from, 0),
                "the service returned the text untranslated"};
}

/// The words of a reply that its source lacks. Only they tell which language the service wrote.
struct NewWords {
    double weight = 0;
    double latin = 0;         ///< The weight in Latin letters, if the target has none.
    double other_script = 0;  ///< The weight in any other script that the target lacks.
    double han = 0;
    int latin_words = 0;
    int plain_words = 0;
    std::set<std::u32string_view> english;
};

NewWords new_words(const Prose& source, const Prose& reply, const Scripts& scripts) {
    const auto known = source.vocabulary();
    NewWords result;
    for (const Word& word : reply.words) {
        const std::u32string_view folded = reply.folded_word(word);
        if (word.script == USCRIPT_COMMON || known.contains(folded)) {
            continue;
        }
        result.weight += word.weight;
        result.han += word.script == USCRIPT_HAN ? word.weight : 0;
        if (!scripts.has(word.script)) {
            (word.script == USCRIPT_LATIN ? result.latin : result.other_script) += word.weight;
        }
        if (word.script == USCRIPT_LATIN) {
            ++result.latin_words;
            result.plain_words += is_plain_word(reply, word) ? 1 : 0;
            if (is_common_english(folded)) {
                result.english.insert(folded);
            }
        }
    }
    return result;
}

}  // namespace

std::optional<Flaw> check_language(const Prose& source, const Prose& reply, const text::LanguagePair& languages) {
    if (has_same_letters(source, reply)) {
        return check_echo(source, languages);
    }
    const auto wrong = [&](bool is_certain) {
        return Flaw{Flaw::Kind::wrong_language, is_certain, "the reply is not in " + languages.to.name()};
    };
    const auto& from = once_per_language<Scripts>(languages.from);
    const auto& to = once_per_language<Scripts>(languages.to);
    const NewWords added = new_words(source, reply, to);
    if (added.other_script >= 4 && added.other_script > added.weight * 0.5) {
        return wrong(added.other_script > reply.weight * 0.5);
    }
    if (added.weight < reply.weight * 0.5) {
        return std::nullopt;
    }
    // Any language may spell a foreign name in Latin letters.
    if (added.latin_words >= 3 && added.latin > added.weight * 0.85) {
        return wrong(added.plain_words >= 3 || added.english.size() >= 2);
    }
    if (languages.to.base() != "en" && added.english.size() >= 2 && is_in(reply, text::Language::parse("en"), 80)) {
        return wrong(true);
    }
    // Japanese prose has kana.
    if (to.has(USCRIPT_HIRAGANA) && added.han >= 2 * long_name_weight && added.han >= added.weight) {
        return wrong(false);
    }
    // Detection confuses close languages, so this is never certain.
    const bool may_be_source_language = languages.from.base() != "en" && languages.from.base() != languages.to.base() &&
                                        added.weight >= long_name_weight &&
                                        from.has(reply.words[reply.words.size() / 2].script);
    return may_be_source_language && is_in(reply, languages.from, 90) ? std::optional(wrong(false)) : std::nullopt;
}

}  // namespace pdftx::words
