#pragma once

#include "layout/plane.hpp"

namespace pdftx::layout {

/// A line's letters as they are read. A page holds them as they are seen, which differs where directions mix.
std::vector<Letter> in_logical_order(const Line& line, bool mirrored);

/// Producers disagree on whether a mirrored bracket is named by its look or by its job. This settles on the job.
void fix_mirrored_brackets(std::vector<Span>& spans);

}  // namespace pdftx::layout
