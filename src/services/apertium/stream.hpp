// Apertium's stream format. A style is a wordbound blank, `[[b1]]red[[/]]`, which follows its word through reordering;
// a placeholder is a superblank, `[p1]`, which stays in position.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/segment.hpp"

namespace pdftx::services::apertium {

/// An empty superblank. Without it at the end of a text, the pipeline waits for more.
constexpr std::string_view end_of_text = "[]";

/// Without end_of_text.
std::string write_stream(const text::Segment& source);

/// Nothing if the reply is ill-formed.
std::optional<text::Segment> read_stream(std::string_view reply, const text::Segment& source);

}  // namespace pdftx::services::apertium
