#include "words/spelt_numbers.hpp"

#include <array>
#include <map>
#include <span>

#include <unicode/dtfmtsym.h>
#include <unicode/rbnf.h>
#include <unicode/uchar.h>

#include "base/unicode.hpp"
#include "words/number_style.hpp"
#include "words/once_per_language.hpp"

namespace pdftx::words {
namespace {

using Text = std::u32string_view;
using Kind = SpeltNumber::Kind;

/// What translators often put in digits, though ICU does not spell it.
constexpr auto hints = std::to_array<std::pair<Text, int>>({{U"once", 1},
                                                            {U"single", 1},
                                                            {U"twice", 2},
                                                            {U"double", 2},
                                                            {U"both", 2},
                                                            {U"half", 50},
                                                            {U"triple", 3},
                                                            {U"decade", 10},
                                                            {U"dozen", 12},
                                                            {U"noon", 12},
                                                            {U"century", 100},
                                                            {U"sept", 9},
                                                            {U"两", 2},
                                                            {U"兩", 2},
                                                            {U"〇", 0},
                                                            {U"零", 0}});

/// A shorter word says nothing as the start of another.
constexpr std::size_t shortest_stem = 4;

struct NumberWords {
    struct Meaning {
        int value = 0;
        Kind kind = Kind::hint;
        bool needs_capital = false;  ///< "May"
    };

    explicit NumberWords(const icu::Locale& locale) {
        add_months(locale);
        add_numbers(locale);
        for (const auto& [word, value] : hints) {
            meanings.emplace(word, Meaning{value});
        }
    }

    void add(const icu::UnicodeString& spelling, Meaning meaning) {
        std::u32string word = folded_spelling(spelling);
        std::erase(word, U'.');
        if (!word.empty() && is_letter_or_mark(word[0])) {
            meanings.emplace(word, meaning);
            // Russian is mostly printed without the dots.
            std::ranges::replace(word, U'ё', U'е');
            meanings.emplace(word, meaning);
        }
    }

    void add_months(const icu::Locale& locale) {
        using Symbols = icu::DateFormatSymbols;
        UErrorCode status = U_ZERO_ERROR;
        const Symbols symbols(locale, status);
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
            for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
                int32_t count = 0;
                const icu::UnicodeString* first =
                    U_SUCCESS(status) ? symbols.getMonths(count, context, width) : nullptr;
                const std::span names(first, count);
                for (int month = 0; month < count; ++month) {
                    // In "de juny" the month is the last word.
                    const int32_t space = names[month].lastIndexOf(u' ');
                    add(names[month].tempSubString(space + 1),
                        {month + 1, Kind::month, u_isupper(names[month].char32At(0)) != 0});
                }
            }
        }
    }

    void add_numbers(const icu::Locale& locale) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::RuleBasedNumberFormat format(icu::URBNF_SPELLOUT, locale, status);
        if (U_FAILURE(status)) {
            return;
        }
        // Each gender and case has a rule set.
        for (int32_t set = 0; set < format.getNumberOfRuleSetNames(); ++set) {
            const icu::UnicodeString name = format.getRuleSetName(set);
            for (int value = 0; value <= 1000; value += value < 100 ? 1 : 100) {
                icu::UnicodeString spelling;
                icu::FieldPosition position;
                add(format.format(value, name, spelling, position, status), {value, Kind::number});
            }
        }
        icu::UnicodeString negative;
        icu::UnicodeString positive;
        minus = folded_spelling(format.format(-7, negative).findAndReplace(format.format(7, positive), u"").trim());
    }

    /// The longest entry that begins here.
    [[nodiscard]] std::optional<SpeltNumber> at(const Prose& prose, std::size_t begin) const {
        std::optional<SpeltNumber> found;
        const UScriptCode script = script_of(prose.at(begin));
        const bool joins = uscript_breaksBetweenLetters(script) || script == USCRIPT_HANGUL;
        for (std::size_t end = begin + 1; end <= prose.text.size(); ++end) {
            const Text word = Text(prose.folded).substr(begin, end - begin);
            const auto entry = meanings.lower_bound(word);
            if (entry == meanings.end() || !entry->first.starts_with(word)) {
                break;
            }
            const bool is_whole = !is_letter_or_mark(prose.at(end));
            if (entry->first == word && (is_whole || joins || word.size() >= shortest_stem)) {
                const Meaning& meaning = entry->second;
                const bool is_sure = (is_whole || joins) && (!meaning.needs_capital || prose.text[begin] != word[0]);
                found = {begin, end, Decimal(meaning.value), is_sure ? meaning.kind : Kind::hint};
            }
        }
        return found;
    }

    std::map<std::u32string, Meaning, std::less<>> meanings;
    std::u32string minus;
};

/// Up to 399: beyond that they are mostly words and abbreviations.
std::optional<int> roman_value(Text word) {
    constexpr Text letters = U"ivxlc";
    constexpr std::array values = {1, 5, 10, 50, 100};
    if (word.size() > 9 || word.find_first_not_of(letters) != Text::npos || word == U"c" || word == U"l") {
        return std::nullopt;
    }
    int sum = 0;
    for (std::size_t index = 0; index < word.size(); ++index) {
        const std::size_t rank = letters.find(word[index]);
        sum += index + 1 < word.size() && letters.find(word[index + 1]) > rank ? -values[rank] : values[rank];
    }
    return sum > 0 ? std::optional(sum) : std::nullopt;
}

/// Number words that follow each other: "two hundred and five", "三十五亿", "二〇二四".
class Phrase {
public:
    void add(const SpeltNumber& word) {
        const long long value = word.value.integer().value_or(0);
        begin_ = words_++ == 0 ? word.begin : begin_;
        end_ = word.end;
        is_sure_ = is_sure_ || word.kind == Kind::number;
        digits_ += value < 10 ? static_cast<char>('0' + value) : ' ';
        if (value >= 100 && word.value == Decimal(1).scaled(word.value.magnitude() - 1)) {
            // It multiplies all that is smaller before it.
            const long long smaller = sum_ % value;
            sum_ += std::max(smaller, 1LL) * value - smaller;
        } else {
            sum_ += value;
        }
    }

    [[nodiscard]] bool continues_at(const Prose& prose, const SpeltNumber& word) const {
        const Text gap = Text(prose.folded).substr(end_, word.begin - end_);
        const long long value = word.value.integer().value_or(0);
        const bool would_overflow = value > 0 && sum_ % value > largest / value;
        return words_ > 0 && words_ < longest && !would_overflow &&
               is_any_of(gap, {U"", U" ", U"-", U" and ", U" y ", U" e ", U" et ", U"und"});
    }

    /// A phrase of several words takes the place of its words, which remain as hints.
    void finish(std::vector<SpeltNumber>& numbers) {
        if (words_ > 1) {
            std::for_each(numbers.end() - words_, numbers.end(), [](SpeltNumber& word) { word.kind = Kind::hint; });
            const bool is_digits = digits_.find(' ') == std::string::npos;
            numbers.push_back({begin_, end_, is_digits ? Decimal(digits_, 0) : Decimal(sum_),
                               is_sure_ && !is_digits ? Kind::number : Kind::hint});
        }
        *this = {};
    }

private:
    static constexpr int longest = 20;
    static constexpr long long largest = 1'000'000'000'000'000;

    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    int words_ = 0;
    long long sum_ = 0;
    std::string digits_;
    bool is_sure_ = false;
};

}  // namespace

std::vector<SpeltNumber> read_spelt_numbers(const Prose& prose, const text::Language& language) {
    const auto& table = once_per_language<NumberWords>(language);
    const auto& style = once_per_language<NumberStyle>(language);
    std::vector<SpeltNumber> numbers;
    Phrase phrase;
    for (std::size_t at = 0, word_begin = 0, last_end = 0; at < prose.text.size(); ++at) {
        if (!is_letter_or_mark(prose.at(at)) && prose.at(at) != U'〇') {
            word_begin = at + 1;
            continue;
        }
        // Arabic and Hebrew join articles and prepositions to the front of a word.
        const UScriptCode script = script_of(prose.at(at));
        if (at != word_begin && at != last_end && !uscript_breaksBetweenLetters(script) &&
            !(uscript_isRightToLeft(script) && at <= word_begin + 2)) {
            continue;
        }
        std::optional<SpeltNumber> word = table.at(prose, at);
        const auto multiplier = style.word_at(prose, at);
        if (multiplier && !multiplier->is_ambiguous && (!word || multiplier->end >= word->end)) {
            // After digits it is part of their number.
            if (u_isdigit(static_cast<UChar32>(prose.at(at - (is_space(prose.at(at - 1)) ? 2 : 1))))) {
                at = std::max(multiplier->end, style.multiplier_after(prose, at).value_or(*multiplier).end) - 1;
                continue;
            }
            word = {at, multiplier->end, Decimal(1).scaled(multiplier->exponent), Kind::hint};
        }
        if (!word) {
            continue;
        }
        if (word->kind == Kind::month || !phrase.continues_at(prose, *word)) {
            phrase.finish(numbers);
        }
        if (word->kind != Kind::month) {
            phrase.add(*word);
        }
        numbers.push_back(*word);
        last_end = word->end;
        at = word->end - 1;
    }
    phrase.finish(numbers);
    for (const Prose::Word& word : prose.words) {
        // French adds an ending: "XIXe".
        const Text letters = prose.folded_word(word);
        const bool has_ending = letters.size() > 1 && prose.text[word.end - 1] == 'e' && prose.text[word.end - 2] < 'a';
        if (const auto value = roman_value(letters.substr(0, letters.size() - (has_ending ? 1 : 0)))) {
            numbers.push_back({word.begin, word.end, Decimal(*value)});
        }
    }
    return numbers;
}

bool says_minus(const Prose& prose, const text::Language& language) {
    const std::initializer_list<Text> words = {once_per_language<NumberWords>(language).minus,
                                               U"negativ",
                                               U"négati",
                                               U"below zero",
                                               U"bajo cero",
                                               U"零下",
                                               U"영하"};
    return std::ranges::any_of(words,
                               [&](Text word) { return !word.empty() && prose.folded.find(word) != Text::npos; });
}

}  // namespace pdftx::words
