// A document's own labels, where they stand as labels: alone, at the head of a paragraph, or before their number.
#pragma once

#include "text/language.hpp"
#include "words/hiding.hpp"

namespace pdftx::words {

/// In order, each with its number and the target's word. None unless the table has both languages.
std::vector<Hidden> find_labels(const FlatText& source, const text::LanguagePair& languages);

}  // namespace pdftx::words
