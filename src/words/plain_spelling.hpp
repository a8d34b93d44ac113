// A paragraph for an engine that cannot keep markup. Placeholders are spelt in a way that survives in plain text, and
// styles are put back afterwards by aligning the reply with the source.
#pragma once

#include <optional>

#include "text/segment.hpp"
#include "words/plain/labels.hpp"
#include "words/plain/margins.hpp"

namespace pdftx::words {

class PlainSpelling {
public:
    /// Where one way of spelling placeholders is lost, another may pass. Only the first marks styled words.
    static constexpr int variants = 2;

    /// `keeps_placeholders` leaves those to the service's own markup, and takes only the styles out.
    PlainSpelling(const text::Segment& source, bool keeps_placeholders, int variant = 0);

    /// What to send.
    [[nodiscard]] const text::Segment& segment() const;

    struct Reading {
        text::Segment translation;
        bool lacks_styles = false;  ///< Some styled words or a link could not be placed.
    };

    /// Nothing unless each placeholder came back exactly once. Line breaks in the reply stay.
    [[nodiscard]] std::optional<Reading> read(const text::Segment& reply) const;

private:
    plain::Margins margins_;
    plain::Text body_;  ///< What is sent, while it still has its styles and placeholders.
    std::optional<plain::Labels> labels_;
    text::Segment segment_;
};

}  // namespace pdftx::words
