// What is not language, and must come out of a translation as it went in. A word that is wrongly taken for such a thing
// stays untranslated in silence, so every rule errs towards language.
#pragma once

#include "words/tokens.hpp"

namespace pdftx::words {

struct Kept {
    enum class Kind { name, formula, unit, identifier };

    Stretch part;
    Kind kind = Kind::name;
};

/// In order, and none overlapping. `authors` is taken for a name.
std::vector<Kept> find_kept(std::u32string_view text, Stretch authors = {});

/// "K. He", "Best, A. E.", "He et al.", "Alice E. Best".
std::vector<Stretch> find_names(Tokens tokens);

/// Beside a number, or as the heading of a table gives them.
std::vector<Stretch> find_units(Tokens tokens);

bool is_chemical_formula(std::u32string_view word);

/// A path, a file name, a DOI, a part number or a name in snake_case: a thing that hyphens and slashes do not divide.
bool is_identifier(std::u32string_view word);

bool is_camel_case(std::u32string_view word);

}  // namespace pdftx::words
