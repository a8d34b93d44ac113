#pragma once

#include "rewrite/contents.hpp"

namespace pdftx::rewrite {

/// Gives a finding the page, box and texts of a segment. One that runs on is placed where it starts.
void place_finding(const Contents& contents, std::size_t segment, const std::optional<text::Segment>& translation,
                   Finding& finding);

}  // namespace pdftx::rewrite
