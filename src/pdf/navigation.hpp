// Links and bookmarks.
#pragma once

#include <span>

#include "pdf/objects.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

/// Every bookmark's dictionary, in the order shown.
std::vector<Object> find_bookmarks(const Object& catalog);

/// A link that now spans several lines becomes one link a line, since many viewers ignore /QuadPoints.
void move_links(QPDF& file, Object page, std::span<const MovedLink> links);

}  // namespace pdftx::pdf
