#pragma once

#include <optional>
#include <string>

#include "text/segment.hpp"

namespace pdftx::translate {

/// A checked translation, or the reason why there is none.
struct Outcome {
    std::optional<text::Segment> translation;
    std::string reason;
    bool is_refusal = false;  ///< The text itself is the trouble, so asking again would not help.
};

}  // namespace pdftx::translate
