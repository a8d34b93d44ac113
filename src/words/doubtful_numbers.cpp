#include <set>
#include <span>

#include <unicode/dtfmtsym.h>
#include <unicode/numberformatter.h>
#include <unicode/rbnf.h>
#include <unicode/uchar.h>

#include "base/unicode.hpp"
#include "text/edit.hpp"
#include "words/check.hpp"
#include "words/compare_numbers.hpp"
#include "words/once_per_language.hpp"

namespace pdftx::words {
namespace {

using icu::number::Notation;
using icu::number::NumberFormatter;
using icu::number::Precision;

/// Characters of the source, and what the target shows for them. Without a text they stay as they are.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::optional<std::string> text;
};

std::string utf8(const icu::UnicodeString& text) {
    std::string result;
    return text.toUTF8String(result);
}

std::string write(const Decimal& value, const Notation& notation, const Precision& precision,
                  const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const auto formatter = NumberFormatter::withLocale(locale).notation(notation).precision(precision);
    return utf8(formatter.formatDecimal(value.text(), status).toString(status));
}

std::string write_amount(const Decimal& value, const icu::Locale& locale) {
    // A reader takes "1,2345 Millionen" less well than all the digits.
    const bool is_round = value.magnitude() > 6 && value.scaled(4 - value.magnitude()).integer();
    return write(value, is_round ? Notation(Notation::compactLong()) : Notation(Notation::simple()),
                 Precision::unlimited(), locale);
}

std::string write_word(const SpeltNumber& word, const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::DateFormatSymbols symbols(locale, status);
    if (word.kind != SpeltNumber::Kind::month || U_FAILURE(status)) {
        return write_amount(word.value, locale);
    }
    int32_t count = 0;
    const icu::UnicodeString* first = symbols.getMonths(count);
    const std::span months(first, count);
    return utf8(months[std::min<long long>(word.value.integer().value_or(1), count) - 1]);
}

std::string write_ordinal(std::int64_t value, const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::RuleBasedNumberFormat format(icu::URBNF_ORDINAL, locale, status);
    icu::UnicodeString text;
    return U_SUCCESS(status) ? utf8(format.format(value, text)) : std::to_string(value);
}

bool is_part_of_code(const Prose& prose, std::size_t at) {
    const auto is_digit = [&](std::size_t index) { return u_isdigit(static_cast<UChar32>(prose.at(index))); };
    return is_digit(at) || (prose.at(at) >= 'a' && prose.at(at) <= 'z') ||
           (is_one_of(prose.at(at), U".,:/-") && is_digit(at - 1) && is_digit(at + 1));
}

/// `limit` is where the span before it ends.
Span span_of(const Prose& source, const Number& number, std::size_t limit, const text::LanguagePair& languages) {
    const auto& from = once_per_language<NumberStyle>(languages.from);
    const auto& to = once_per_language<NumberStyle>(languages.to);
    Span span{number.begin, number.multiplier_end, std::nullopt};
    const std::size_t separator = number.spelling.find_last_of(".,");
    const std::size_t last_digits = separator == std::string::npos ? 0 : number.spelling.size() - separator - 1;
    // "3.5" may number a section, and misleads nobody. "1,500" does.
    const bool would_mislead = number.value && from.has_decimal_comma() != to.has_decimal_comma() &&
                               (last_digits == 3 || number.spelling.find_first_of(".,") < separator);
    const std::u32string_view ending = std::u32string_view(source.folded).substr(number.end, 2);
    if (number.total || number.range_start) {
        span.text = write_amount(number.total ? *number.total : *number.range_start, to.locale());
    } else if (number.multiplier_end > number.end) {
        span.text = write_amount(
            number.has_money_suffix ? number.aliases.back() : number.value->scaled(number.exponent), to.locale());
    } else if (would_mislead) {
        const bool has_fraction = (number.spelling[separator] == ',') == from.has_decimal_comma();
        span.text = write(
            *number.value, Notation::simple(),
            Precision::minFraction(has_fraction ? static_cast<int32_t>(std::min<std::size_t>(last_digits, 99)) : 0),
            to.locale());
    } else if (languages.from.base() == "en" && is_any_of(ending, {U"st", U"nd", U"rd", U"th"}) &&
               !is_letter_or_mark(source.at(number.end + 2)) && number.value && number.value->integer()) {
        span = {number.begin, number.end + 2, write_ordinal(*number.value->integer(), to.locale())};
    } else {
        // "20mg", "x86" and "3/4/2020" stay whole.
        while (span.begin > limit && is_part_of_code(source, span.begin - 1)) {
            --span.begin;
        }
        while (is_part_of_code(source, span.end)) {
            ++span.end;
        }
    }
    if (number.is_negative && span.begin == number.begin) {
        const std::size_t sign = source.text.find_last_of(U"-–−", number.begin);
        if (span.text) {
            span.text = to_utf8(source.text.substr(sign, number.begin - sign)) + *span.text;
        }
        span.begin = sign;
    }
    return span;
}

/// The lost numbers, with all that share a multiplier or a sum with one: the rest of those would mean something else.
std::set<std::size_t> with_companions(const NumberComparison& numbers) {
    std::set<std::size_t> result(numbers.lost.begin(), numbers.lost.end());
    const auto joins_next = [&](std::size_t index) {
        const Number& number = numbers.source[index];
        return index + 1 < numbers.source.size() &&
               (number.range_start || (number.total && number.total == numbers.source[index + 1].total));
    };
    for (const std::size_t lost : numbers.lost) {
        std::size_t index = lost;
        while (index > 0 && joins_next(index - 1) && result.insert(index - 1).second) {
            --index;
        }
        index = lost;
        while (joins_next(index) && result.insert(index + 1).second) {
            ++index;
        }
    }
    return result;
}

}  // namespace

std::vector<text::Protection::Replacement> doubtful_numbers(const text::Segment& source, const text::Segment& reply,
                                                            const text::LanguagePair& languages) {
    const Prose prose(source);
    const NumberComparison numbers = compare_numbers(prose, Prose(text::with_tidy_spaces(reply)), languages);
    std::vector<Span> spans;
    for (const std::size_t index : with_companions(numbers)) {
        const Number& number = numbers.source[index];
        const std::size_t limit = spans.empty() ? 0 : spans.back().end;
        if (number.total && !spans.empty() && number.begin <= limit + 1 &&
            numbers.source[index - 1].total == number.total) {
            spans.back().end = number.multiplier_end;
        } else if (number.begin >= limit) {
            spans.push_back(span_of(prose, number, limit, languages));
        }
    }
    for (const SpeltNumber& word : numbers.lost_words) {
        spans.push_back(
            {word.begin, word.end, write_word(word, once_per_language<NumberStyle>(languages.to).locale())});
    }
    std::ranges::stable_sort(spans, {}, &Span::begin);

    std::vector<text::Protection::Replacement> result;
    const std::u32string_view characters = prose.text;
    std::size_t done = 0;
    std::size_t bytes = 0;
    for (const Span& span : spans) {
        if (span.begin >= done) {
            const std::size_t begin = bytes + to_utf8(characters.substr(done, span.begin - done)).size();
            const std::string original = to_utf8(characters.substr(span.begin, span.end - span.begin));
            done = span.end;
            bytes = begin + original.size();
            result.push_back({begin, bytes, span.text.value_or(original)});
        }
    }
    return result;
}

}  // namespace pdftx::words
