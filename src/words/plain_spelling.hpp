// A paragraph for an engine that cannot keep markup. Placeholders are spelt in a way that survives in plain text, and
// styles are put back afterwards by aligning the reply with the source.
#pragma once

#include <optional>

#include "text/segment.hpp"

namespace pdftx::words {

class PlainSpelling {
public:
    /// Where one way of spelling placeholders is lost, another may pass.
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
};

}  // namespace pdftx::words
