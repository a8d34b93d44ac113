// Where the translation of a few words stands in a reply.
#pragma once

#include "words/plain/quotes.hpp"

namespace pdftx::words::plain {

/// Tries the surest evidence first. The range is never empty.
std::optional<Range> find_phrase(Range phrase, const Alignment& alignment, const FoundQuotes& quotes);

}  // namespace pdftx::words::plain
