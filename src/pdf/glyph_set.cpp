#include "pdf/glyph_set.hpp"

#include <algorithm>

namespace pdftx::pdf {

GlyphSet::GlyphSet(std::vector<std::uint32_t> glyphs) : size_(glyphs.size()) {
    if (!std::ranges::is_sorted(glyphs)) {
        std::ranges::sort(glyphs);
    }
    for (const std::uint32_t glyph : glyphs) {
        (runs_.empty() || runs_.back().end < glyph ? runs_.emplace_back(glyph) : runs_.back()).end = glyph + 1;
    }
}

std::vector<std::uint32_t> GlyphSet::list() const {
    std::vector<std::uint32_t> glyphs;
    glyphs.reserve(size_);
    for (const auto [begin, end] : runs_) {
        for (std::uint32_t glyph = begin; glyph < end; ++glyph) {
            glyphs.push_back(glyph);
        }
    }
    return glyphs;
}

}  // namespace pdftx::pdf
