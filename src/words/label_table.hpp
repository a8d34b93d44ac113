// What documents call their own parts, in the common languages. Translators take these words for others: a fig, a
// piece of furniture.
#pragma once

#include <array>
#include <string_view>

#include "text/language.hpp"

namespace pdftx::words {

enum class Label : std::size_t {
    // With a number, these are labels even within a sentence.
    figure,
    figure_short,
    figures,
    table,
    table_short,
    tables,
    equation,
    equation_short,
    appendix,
    // These head a part, or run in before its text.
    abstract,
    keywords,
    acknowledgements,
    // These only stand alone.
    contents,
    references,
    bibliography,
    index,
    list_of_figures,
    list_of_tables,
};

/// Each label's spellings, with "|" between them. The first is the one to write.
using LabelWords = std::array<std::u32string_view, static_cast<std::size_t>(Label::list_of_tables) + 1>;

/// Null for a language that the table lacks.
const LabelWords* label_words(const text::Language& language);

}  // namespace pdftx::words
