// Glyphs that are on the page, but are no part of its text.
#pragma once

#include <vector>

#include "pdf/page.hpp"

namespace pdftx::layout {

/// For each glyph, whether something opaque is painted over it.
std::vector<bool> find_covered_glyphs(const pdf::Page& page);

/// Ruby: the small reading that Japanese sets above a letter, or to its right.
struct Reading {
    std::uint32_t glyph = 0;
    std::uint32_t base = 0;
};

std::vector<Reading> find_readings(const pdf::Page& page);

}  // namespace pdftx::layout
