#include "pdftx/services/service.hpp"

#include "markers.hpp"
#include "pdftx/base/unicode.hpp"

namespace pdftx::services {

std::size_t Service::price(const text::Segment& segment) const {
    return count_characters(write_markers(segment));
}

}  // namespace pdftx::services
