#include "words/number_style.hpp"

#include <array>
#include <cmath>

#include <unicode/dcfmtsym.h>
#include <unicode/numberformatter.h>
#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::words {
namespace {

struct ExtraWord {
    std::string_view language;  ///< Empty for all.
    std::u32string_view word;
    int exponent = 0;
};

/// Common in documents, but not in ICU's compact formats.
constexpr auto extra_words = std::to_array<ExtraWord>({
    {"", U"十", 1},         {"", U"百", 2},      {"", U"千", 3},       {"", U"万", 4},        {"", U"萬", 4},
    {"", U"亿", 8},         {"", U"億", 8},      {"ko", U"십", 1},     {"ko", U"백", 2},      {"en", U"hundred", 2},
    {"en", U"lakh", 5},     {"en", U"lakhs", 5}, {"en", U"crore", 7},  {"en", U"crores", 7},  {"en", U"mn", 6},
    {"en", U"mln", 6},      {"en", U"bn", 9},    {"en", U"bln", 9},    {"en", U"tn", 12},     {"es", U"millardo", 9},
    {"de", U"tsd", 3},      {"fr", U"mds", 9},   {"ar", U"ملايين", 6}, {"ar", U"مليارات", 9}, {"pt", U"milhões", 6},
    {"pt", U"biliões", 12},
});

/// A long word may take a case ending of this many letters.
constexpr std::size_t longest_ending = 3;
constexpr std::size_t shortest_stem = 6;
constexpr std::size_t longest_word = 20;

/// Such a word needs no space after it.
bool joins_next_word(char32_t character) {
    return is_unspaced(character) || script_of(character) == USCRIPT_HANGUL || script_of(character) == USCRIPT_THAI;
}

}  // namespace

std::u32string folded_spelling(const icu::UnicodeString& text) {
    std::string utf8;
    std::u32string result = fold_case(to_utf32(text.toUTF8String(utf8)));
    std::erase_if(result,
                  [](char32_t character) { return u_charType(static_cast<UChar32>(character)) == U_FORMAT_CHAR; });
    return result;
}

NumberStyle::NumberStyle(const icu::Locale& locale) : locale_(locale) {
    using icu::number::Notation;
    UErrorCode status = U_ZERO_ERROR;
    has_decimal_comma_ =
        icu::DecimalFormatSymbols(locale, status).getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol) == u",";
    for (const Notation& notation : {Notation::compactLong(), Notation::compactShort()}) {
        const auto formatter = icu::number::NumberFormatter::withLocale(locale).notation(notation);
        for (int exponent = 3; exponent <= 12; ++exponent) {
            // These bring out every plural form.
            for (const double factor : {1.0, 1.5, 2.0, 5.0}) {
                const std::u32string text =
                    folded_spelling(formatter.formatDouble(factor * std::pow(10, exponent), status).toString(status));
                const auto word = std::ranges::find_if(text, is_letter_or_mark);
                const auto end = std::find_if_not(word, text.end(), is_letter_or_mark);
                // The first power that has a word is its value. A word of two, as "mil millones", is read by its parts.
                if (word != end && std::none_of(end, text.end(), is_letter_or_mark)) {
                    exponents_.emplace(std::u32string(word, end), exponent);
                }
            }
        }
    }
    for (const ExtraWord& extra : extra_words) {
        if (extra.language.empty() || extra.language == locale.getLanguage()) {
            exponents_.emplace(extra.word, extra.exponent);
        }
    }
}

std::optional<NumberStyle::Multiplier> NumberStyle::word_at(const Prose& prose, std::size_t at) const {
    std::size_t letters = 0;
    while (letters < longest_word && is_letter_or_mark(prose.at(at + letters))) {
        ++letters;
    }
    const bool joins = letters > 0 && joins_next_word(prose.at(at));
    for (std::size_t length = letters; length > 0; --length) {
        if (!joins && length < letters && (length < shortest_stem || letters - length > longest_ending)) {
            break;
        }
        if (const auto found = exponents_.find(std::u32string_view(prose.folded).substr(at, length));
            found != exponents_.end()) {
            // In Korean 조 is also an article of a law.
            const bool is_ambiguous = joins ? prose.at(at) == U'조' : length <= 2;
            return Multiplier{found->second, at + (joins ? length : letters), is_ambiguous};
        }
    }
    return std::nullopt;
}

std::optional<NumberStyle::Multiplier> NumberStyle::multiplier_after(const Prose& prose, std::size_t end) const {
    Multiplier total{.end = end};
    // Only a greater word multiplies further: 5万千瓦 is 50,000 kilowatts.
    for (int last = 0; !total.is_ambiguous;) {
        const bool has_gap = is_space(prose.at(total.end)) || prose.at(total.end) == '-';
        const auto word = word_at(prose, total.end + (has_gap ? 1 : 0));
        if (!word || word->exponent <= last || (last > 0 && word->is_ambiguous)) {
            break;
        }
        last = word->exponent;
        total = {total.exponent + last, word->end, word->is_ambiguous};
    }
    return total.exponent >= 2 ? std::optional(total) : std::nullopt;
}

}  // namespace pdftx::words
