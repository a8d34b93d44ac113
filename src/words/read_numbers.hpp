// The numbers that a text writes in digits, and what each may stand for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "words/decimal.hpp"
#include "words/number_style.hpp"

namespace pdftx::words {

struct Number {
    std::size_t begin = 0;  ///< The digits, in the characters of the text.
    std::size_t end = 0;
    std::string spelling;          ///< ASCII digits, with `.`, `,` or a space between groups.
    std::optional<Decimal> value;  ///< Before any multiplier. "1.2.3" has none.

    int exponent = 0;  ///< Of its multiplier.
    std::size_t multiplier_end = 0;
    bool has_money_suffix = false;  ///< "$3.5B"

    bool is_negative = false;
    bool has_dash = false;     ///< Beside it, so that it may be negative.
    bool is_optional = false;  ///< A translation may do without it: the 00 of 3:00, the ² of m².
    bool ends_name = false;    ///< CO2, COVID-19

    std::vector<Decimal> aliases;    ///< Other ways to say it: 15 for 3 pm, 90 for the 1990s.
    std::optional<Decimal> century;  ///< What a decade may be said with: 20 for the 1990s.

    /// With the multiplier of the next number, where the two are a range: the 3 of "3 to 5 million".
    std::optional<Decimal> range_start;

    /// The sum, in each part of 1億2000万.
    std::optional<Decimal> total;

    /// The same for equal amounts, multiplier included.
    [[nodiscard]] std::string key() const { return value ? value->scaled(exponent).text() : spelling; }
};

/// In order. A date gives three numbers.
std::vector<Number> read_numbers(const Prose& prose, const NumberStyle& style);

/// The keys of the numbers that this one may be a list of, as "1,2" and "10 100" may; or its own key alone.
std::vector<std::string> parts_of(const Number& number, const NumberStyle& style);

}  // namespace pdftx::words
