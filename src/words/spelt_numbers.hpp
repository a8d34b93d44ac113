// The numbers that a text writes in words: cardinals, ordinals, months and Roman numerals.
#pragma once

#include <vector>

#include "text/language.hpp"
#include "words/decimal.hpp"
#include "words/prose.hpp"

namespace pdftx::words {

struct SpeltNumber {
    enum class Kind {
        number,
        month,
        hint,  ///< It explains digits in another text, but may well mean something else: "ten" in "tenant".
    };

    std::size_t begin = 0;
    std::size_t end = 0;
    Decimal value;
    Kind kind = Kind::hint;
};

std::vector<SpeltNumber> read_spelt_numbers(const Prose& prose, const text::Language& language);

/// Whether a word in it can stand for a minus sign.
bool says_minus(const Prose& prose, const text::Language& language);

}  // namespace pdftx::words
