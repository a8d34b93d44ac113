// Markup for services that only know plain text: `The <b1>red</b1> car costs {1}`. Nothing is escaped, since an escape
// would not survive translation; source text that looks like a marker travels as one more placeholder.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/segment.hpp"

namespace pdftx::services {

std::string write_markers(const text::Segment& source);

/// Forgives the spaces, capitals and full-width brackets that engines put into markers; nothing if tags do not pair up.
std::optional<text::Segment> read_markers(std::string_view reply, const text::Segment& source);

}  // namespace pdftx::services
