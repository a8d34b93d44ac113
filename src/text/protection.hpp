// Text that a service would lose, or mistake for markup, travels as extra placeholders and is put back afterwards.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "text/segment.hpp"

namespace pdftx::text {

class Protection {
public:
    /// Given the rest of a piece: how many bytes at its start need protecting, or 0.
    using Matcher = std::function<std::size_t(std::string_view rest)>;

    /// Bytes of a segment's text, in which a placeholder counts as one, and what comes back in their place.
    struct Replacement {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text;
    };

    Protection(const Segment& source, const Matcher& matcher);

    /// The replacements are in order, and hold no placeholder. Each takes the style that it starts in.
    Protection(const Segment& source, std::span<const Replacement> replacements);

    /// What to send.
    [[nodiscard]] const Segment& segment() const { return segment_; }

    /// Nothing unless each extra placeholder came back exactly once.
    [[nodiscard]] std::optional<Segment> restore(const Segment& translation) const;

private:
    Segment segment_;
    int first_number_ = 1;
    std::vector<Piece> hidden_;
};

}  // namespace pdftx::text
