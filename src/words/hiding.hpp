// Parts of a segment travel as placeholders and are put back afterwards. A part may hold styles and placeholders of its
// own. What is left is numbered afresh, so that a sentence is the same question whatever was hidden in it.
#pragma once

#include <span>

#include "words/flat_text.hpp"

namespace pdftx::words {

struct Hidden {
    Stretch part;
    std::size_t replaced = 0;  ///< This many characters at its start come back as `text`; the rest as they were.
    std::string text;
};

class Hiding {
public:
    /// The parts are in order, and do not overlap.
    Hiding(const FlatText& source, std::span<const Hidden> hidden);

    /// What to send.
    [[nodiscard]] const text::Segment& segment() const { return segment_; }

    /// What placeholders 1, 2, … come back as, in the source's styles and placeholders.
    [[nodiscard]] const std::vector<text::Segment>& contents() const { return contents_; }

    /// A placeholder that `segment` lacks is dropped, and so is such a style.
    [[nodiscard]] text::Segment restore(const text::Segment& answer) const;

private:
    void show(const FlatText& source, Stretch part);
    text::Segment& add_placeholder();

    text::Segment segment_;
    std::vector<text::Segment> contents_;
    std::vector<int> styles_{0};  ///< The source's number for each of ours.
};

}  // namespace pdftx::words
