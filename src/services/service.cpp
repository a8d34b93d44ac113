#include "services/service.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "services/markers.hpp"

namespace pdftx::services {

Limits Service::capped_limits() const {
    Limits capped = limits();
    if (cap_) {
        capped.characters = std::min(capped.characters, *cap_);
        capped.grown_characters = std::min(capped.grown_characters, *cap_);
        capped.segment_characters = std::min(capped.segment_characters, *cap_);
    }
    return capped;
}

std::size_t Service::price(const text::Segment& segment) const {
    return count_characters(write_markers(segment));
}

}  // namespace pdftx::services
