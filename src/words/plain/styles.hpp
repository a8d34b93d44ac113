// Puts a source's styles on the words of a reply. Emphasis on the wrong words changes the meaning, so a phrase that
// cannot be identified gets none.
#pragma once

#include "words/plain/quotes.hpp"

namespace pdftx::words::plain {

/// False if some were left off.
bool place_styles(const Text& source, const Alignment& alignment, const FoundQuotes& quotes, Text& reply);

}  // namespace pdftx::words::plain
