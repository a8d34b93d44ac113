// Places on a scan are in points from its top left, with y down.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pdf/page.hpp"
#include "pdf/raster.hpp"

namespace pdftx::scan {

struct Word {
    std::u32string letters;  ///< From left to right.
    double x0 = 0;
    double x1 = 0;
    double baseline = 0;  ///< At its middle.
    double size = 0;
    bool is_sure = true;
    double own_size = 0;  ///< Before it took its row's.

    /// What is surely this word's and no neighbour's.
    [[nodiscard]] Rect core() const { return {x0, baseline - 0.6 * size, x1, baseline}; }
};

using Row = std::vector<Word>;

/// For each glyph, whether it is there only to be searched: drawn with no ink over a picture, or under one.
std::vector<bool> find_hidden_glyphs(const pdf::Page& page);

/// The quarter turns, in degrees clockwise, that show most of these glyphs upright.
int upright_rotation(const pdf::Page& page, const std::vector<bool>& hidden);

std::vector<Word> words_of_layer(const pdf::Page& page, const std::vector<bool>& hidden, const pdf::Raster& raster);

std::vector<Word> words_of_tsv(std::string_view tsv, const pdf::Raster& raster);

struct Straightened {
    std::vector<Row> rows;  ///< Each on one baseline and in one size, from left to right.
    Matrix to_scan;         ///< Puts the skew back.
};

/// Takes words in the order in which they were recognised.
Straightened straighten(std::vector<Word> words);

}  // namespace pdftx::scan
