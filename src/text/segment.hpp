// The unit of translation: one paragraph, free of any page geometry and of any service's markup.
#pragma once

#include <string>
#include <vector>

namespace pdftx::text {

/// A stretch of text in one style, or a placeholder for something kept as it is (a formula, code, a URL).
struct Piece {
    std::string text;     ///< UTF-8; empty for a placeholder.
    int style = 0;        ///< 0 is the paragraph's own; others are numbered from 1 by first appearance. Never nested.
    int placeholder = 0;  ///< Numbered from 1 within the paragraph; 0 for text. A placeholder's style is 0.

    bool operator==(const Piece&) const = default;
};

/// Bytes of a segment's text, in which a placeholder counts as one.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// A translation holds each of its source's placeholders exactly once, and only styles that the source has.
struct Segment {
    std::vector<Piece> pieces;
    Range authors;  ///< Names that only their place on the page shows to be names. No part of equality.

    /// Extends the last piece when it is text in the same style.
    void append_text(std::string_view text, int style = 0);
    void append_placeholder(int number);

    /// The words alone, without placeholders.
    [[nodiscard]] std::string plain_text() const;

    bool operator==(const Segment& other) const { return pieces == other.pieces; }
};

}  // namespace pdftx::text
