// Tesseract gives the box of each word's ink. Its letters tell how much of an em that is, and where the baseline lies.
#include <sstream>

#include <unicode/uchar.h>

#include "base/unicode.hpp"
#include "scan/tesseract.hpp"
#include "scan/word.hpp"

namespace pdftx::scan {
namespace {

constexpr int word_level = 5;

/// Out of 100. Below this, Tesseract is wrong more often than right.
constexpr double least_confidence = 45;

// In ems.
constexpr double x_height = 0.47;
constexpr double ascender = 0.7;
constexpr double descender = 0.21;
constexpr double han_ascender = 0.82;
constexpr double han_descender = 0.09;

Word measured(std::u32string text, const Rect& ink) {
    constexpr std::u32string_view low_letters = U"acegmnopqrsuvwxyz.,:;-–—авгдежзиклмнопрстухцчшщъыьэюя";
    const bool is_han = std::ranges::any_of(text, is_unspaced);
    const bool rises = text.find_first_not_of(low_letters) != std::u32string::npos;
    const bool falls = text.find_first_of(U"gjpqy()[]друфцщ") != std::u32string::npos;
    const bool has_comma = text.find_first_of(U",;") != std::u32string::npos;
    const double above = is_han ? han_ascender : rises ? ascender : x_height;
    const double below = is_han ? han_descender : falls ? descender : has_comma ? descender * 2 / 3 : 0;
    const double size = ink.height() / (above + below);
    const auto is_right_to_left = [](char32_t character) {
        const UCharDirection direction = u_charDirection(static_cast<UChar32>(character));
        return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
    };
    if (std::ranges::any_of(text, is_right_to_left)) {
        std::ranges::reverse(text);
    }
    return {std::move(text), ink.x0, ink.x1, ink.y1 - below * size, size};
}

}  // namespace

std::vector<Word> words_of_tsv(std::string_view tsv, const pdf::Raster& raster) {
    const Matrix to_scan = Matrix::scaling(1 / raster.pixels_per_point, 1 / raster.pixels_per_point);
    std::vector<Word> words;
    std::istringstream lines{std::string(tsv)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        int level = 0;
        int place = 0;  // Page, block, paragraph, line and word.
        Point corner;
        Point extent;
        double confidence = 0;
        std::string text;
        if (fields >> level >> place >> place >> place >> place >> place >> corner.x >> corner.y >> extent.x >>
                extent.y >> confidence >> text &&
            level == word_level) {
            words.push_back(measured(
                to_utf32(text), to_scan.apply(Rect{corner.x, corner.y, corner.x + extent.x, corner.y + extent.y})));
            words.back().is_sure = confidence >= least_confidence;
        }
    }
    return words;
}

std::string text_of_tsv(std::string_view tsv) {
    std::string text;
    for (const Word& word : words_of_tsv(tsv, {})) {
        text += word.is_sure ? to_utf8(word.letters) + ' ' : "";
    }
    return text;
}

}  // namespace pdftx::scan
