// What a segment costs, in characters, before it is sent. Afterwards the service's reply says what it did cost.
#pragma once

#include "pdftx/text/segment.hpp"

namespace pdftx::translate {

/// Its text and its markers.
std::size_t likely_price(const text::Segment& segment);

/// With room for a service to protect text that looks like a marker.
std::size_t highest_price(const text::Segment& segment);

}  // namespace pdftx::translate
