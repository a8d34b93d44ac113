// Placeholders that are no part of a sentence are not sent: an engine tends to drop them, or to make them its subject.
#pragma once

#include "words/plain/text.hpp"

namespace pdftx::words::plain {

class Alignment;

struct Margins {
    Text head;  ///< Before the first sentence, such as an item's label.
    Text tail;  ///< After the last, or after a closing colon.
};

/// Also turns each footnote mark between two sentences into the `footnote` of the full stop before it.
Margins take_margins(Text& text);

Text with_margins(const Text& text, const Margins& margins);

/// Puts each `footnote` of the source at the end of its sentence in the reply.
Text with_footnotes(const Text& reply, const Text& source, const Alignment& alignment);

}  // namespace pdftx::words::plain
