// The page model as tags, for text that has none.
#pragma once

#include "layout/paragraph.hpp"

namespace pdftx::layout {

/// Takes a document's pages in order, since a heading's level depends on those before it.
class Outliner {
public:
    /// Tells each paragraph its tag. `kept` refers to them by their place in the span.
    std::vector<pdf::NewTag> outline_of(std::span<Paragraph> paragraphs, std::span<const KeptText> kept);

private:
    std::vector<double> heading_sizes_;  ///< Of those that are open, by level.
};

}  // namespace pdftx::layout
