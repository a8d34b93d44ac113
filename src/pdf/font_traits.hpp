// What a font looks like. Producers set the descriptor's flags carelessly, so names and widths count for more.
#pragma once

#include "pdf/font_table.hpp"

namespace pdftx::pdf {

/// From the font's name and descriptor.
Font declared_traits(const Object& font);

bool is_known_family(const Font& font);
bool names_its_style(const Font& font);
bool is_dingbats(const Font& font);
bool is_embedded(const Object& font);

/// From the advances of its letters, once they are known.
void add_measured_traits(FontEntry& font);

}  // namespace pdftx::pdf
