// Styled words that nothing else would identify travel in quotation marks, which any engine carries along with them.
#pragma once

#include <map>

#include "words/plain/alignment.hpp"

namespace pdftx::words::plain {

Text with_quotes(const Text& source);

struct FoundQuotes {
    std::map<std::size_t, Range> contents;  ///< In the reply, by the first token inside the source's marks.
    std::vector<std::size_t> marks;         ///< The reply's tokens that must go again.
};

FoundQuotes find_quotes(const Alignment& alignment);

/// Sets `is_added` on the marks, and on the spaces that some languages put inside them.
void mark_as_added(const FoundQuotes& quotes, const Alignment& alignment, Text& reply);

}  // namespace pdftx::words::plain
