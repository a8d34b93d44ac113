// A paragraph as people read and type it: `The <b1>red</b1> car costs {1}`. Unlike the caches' markup it forgives:
// whatever is not such a tag or placeholder is text, and only a look-alike needs a backslash.
#pragma once

#include <string>

#include "text/segment.hpp"

namespace pdftx::text {

std::string to_written(const Segment& segment);
Segment from_written(std::string_view written);

/// The length of the tag or placeholder that `text` starts with, or 0.
std::size_t length_of_code(std::string_view text);

/// The same for all texts that differ only in styles, spacing, the shape of quotes and the numbers of placeholders.
std::string wording_of(const Segment& segment);

}  // namespace pdftx::text
