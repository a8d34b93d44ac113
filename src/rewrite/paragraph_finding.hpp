#pragma once

#include "rewrite/contents.hpp"

namespace pdftx::rewrite {

/// Gives a finding the page, box and texts of a segment. One that runs on is placed at one of its parts.
void place_finding(const Contents& contents, std::size_t segment, const std::optional<text::Segment>& translation,
                   Finding& finding, std::size_t part = 0);

std::vector<std::string> formulas_of(const Contents& contents, std::size_t segment);

}  // namespace pdftx::rewrite
