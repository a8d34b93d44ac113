// New text is painted where its source was, so that a copy of the page's text comes in the source's order.
#pragma once

#include "pdf/page_content.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

/// With neither an anchor nor a show, it is the top of the page.
struct Position {
    std::size_t drawing = 0;
    std::uint32_t after_glyph = Drawing::on_top;
    const Anchor* anchor = nullptr;
    const Show* show = nullptr;  ///< It is interrupted after that glyph.
};

/// One for each drawing, in the order in which to paint them.
std::vector<Position> find_positions(const PageContent& content, const PageEdit& edit, const std::vector<bool>& erased);

}  // namespace pdftx::pdf
