// What an entry can match: a paragraph, or a few sentences in a row. A file's passages are stored as short digests, so
// that a night can tell which results a memory concerns without opening a PDF.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "text/segment.hpp"

namespace pdftx::memory {

using Digest = std::uint64_t;

/// Stored, so it never changes.
Digest digest_of(const text::Segment& segment);

/// A paragraph, with the text of its placeholders 1, 2, …
struct Paragraph {
    text::Segment segment;
    std::vector<std::string> formulas;

    /// A part of it as someone would type it from the page.
    [[nodiscard]] text::Segment spelt_out(const text::Segment& part) const;
};

constexpr std::size_t most_sentences_in_a_row = 4;

/// The parts, put together, are the segment.
std::vector<text::Segment> sentences_of(const text::Segment& segment);

text::Segment joined(const std::vector<text::Segment>& parts, std::size_t begin, std::size_t end);

/// Sorted, and each once.
std::vector<Digest> passages_of(const std::vector<Paragraph>& paragraphs);

}  // namespace pdftx::memory
