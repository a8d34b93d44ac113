#pragma once

#include <vector>

#include "text/language.hpp"
#include "words/read_numbers.hpp"
#include "words/spelt_numbers.hpp"

namespace pdftx::words {

struct NumberComparison {
    std::vector<Number> source;
    std::vector<std::size_t> lost;        ///< Indexes of those that the reply lacks or may have changed, in order.
    std::vector<SpeltNumber> lost_words;  ///< Words of the source that seem to have become other digits.
    std::vector<Number> invented;         ///< The reply's numbers that nothing in the source explains.
    bool has_change = false;  ///< The reply has digits or a sign that may stand in the place of what is lost.
};

NumberComparison compare_numbers(const Prose& source, const Prose& reply, const text::LanguagePair& languages);

}  // namespace pdftx::words
