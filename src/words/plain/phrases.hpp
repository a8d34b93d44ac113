// The stretches of styled words that are looked for in a reply.
#pragma once

#include "words/plain/tokens.hpp"

namespace pdftx::words::plain {

/// Each lies within one sentence, without the punctuation at its ends. Styled words that only a space parts are one
/// phrase even if their styles differ, as with a link that runs over two lines.
std::vector<Range> styled_phrases(const Text& text, const Tokens& tokens);

}  // namespace pdftx::words::plain
