// Nothing reaches a page or a cache without passing here.
#pragma once

#include <optional>
#include <string>

#include "text/segment.hpp"

namespace pdftx::translate {

/// Whether it has each of the source's placeholders once, and no style that the source lacks.
bool has_matching_markup(const text::Segment& source, const text::Segment& translation);

/// Others write to a shared Redis, so the markup of what a cache holds is checked again.
std::optional<text::Segment> usable(const std::optional<std::string>& cached, const text::Segment& source);

/// What is wrong with a reply, if anything. A fragment of a sentence may rightly translate to nothing.
std::optional<std::string> find_flaw(const text::Segment& source, const text::Segment& translation,
                                     bool is_fragment = false);

}  // namespace pdftx::translate
