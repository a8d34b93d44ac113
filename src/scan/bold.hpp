// Neither a hidden layer nor Tesseract says what was printed bold, so the picture is asked.
#pragma once

#include "scan/paper.hpp"

namespace pdftx::scan {

/// For each row, how many words at its start are bold: all of a heading, or a heading that runs into its text.
/// Ink spreads differently on every scan, so bold means heavier than most of this page.
std::vector<std::size_t> count_bold_words(std::span<const Row> rows, std::span<const std::vector<Palette>> palettes,
                                          const Paper& paper);

}  // namespace pdftx::scan
