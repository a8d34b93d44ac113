// What the words of a person's name look like.
#pragma once

#include "words/tokens.hpp"

namespace pdftx::words {

/// "A.", "A.E." or "J.-P.", but not "U.S.".
bool is_initials(const Token& token);

/// Without a possessive or a footnote mark. Empty unless it is a capitalised word that could be a name.
std::u32string_view name_in(const Token& token);

/// "Schedule", "Title" and other things that are told apart by a letter or a Roman number.
bool is_lettered(const Token& token);

/// "van", "de" and the like.
bool is_particle(const Token& token);

}  // namespace pdftx::words
