#include "base/unicode.hpp"
#include "words/check_parts.hpp"
#include "words/compare_numbers.hpp"

namespace pdftx::words {
namespace {

/// Up to this, digits may stand for a word that no table has: "double" as 2倍.
constexpr long long largest_harmless = 10;

bool is_at_most(const Number& number, long long limit) {
    const auto value = number.value ? number.value->scaled(number.exponent).integer() : std::nullopt;
    return value && *value <= limit;
}

/// A translation may have a word for it: "1" as "per", "CO2" as "Kohlendioxid".
bool may_melt_into_word(const Number& number) {
    return !number.is_negative && (is_at_most(number, 2) || (number.ends_name && is_at_most(number, 99)));
}

std::string quote(const Prose& prose, std::size_t begin, std::size_t end) {
    return to_utf8(std::u32string_view(prose.text).substr(begin, end - begin));
}

std::string quote(const Prose& prose, const Number& number) {
    return (number.is_negative ? "-" : "") + quote(prose, number.begin, number.multiplier_end);
}

}  // namespace

std::optional<Flaw> check_numbers(const Prose& source, const Prose& reply, const text::LanguagePair& languages) {
    const NumberComparison numbers = compare_numbers(source, reply, languages);
    const auto lacks = [](const std::string& number, bool is_certain) {
        return Flaw{Flaw::Kind::number, is_certain, "the reply lacks the number " + number};
    };
    for (const std::size_t index : numbers.lost) {
        if (numbers.has_change || !may_melt_into_word(numbers.source[index])) {
            return lacks(quote(source, numbers.source[index]), true);
        }
    }
    if (!numbers.lost_words.empty()) {
        const SpeltNumber& word = numbers.lost_words.front();
        return Flaw{Flaw::Kind::number, true,
                    "the reply has another number for \"" + quote(source, word.begin, word.end) + '"'};
    }
    if (!numbers.lost.empty()) {
        return lacks(quote(source, numbers.source[numbers.lost.front()]), false);
    }
    for (const Number& number : numbers.invented) {
        if (!is_at_most(number, largest_harmless)) {
            return Flaw{Flaw::Kind::number, false, "the reply adds the number " + quote(reply, number)};
        }
    }
    return std::nullopt;
}

}  // namespace pdftx::words
