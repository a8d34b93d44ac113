#include <array>
#include <numbers>

#include "scan/word.hpp"

namespace pdftx::scan {
namespace {

// In ems: what parts two words of a layer that draws no spaces.
constexpr double narrowest_space = 0.2;
constexpr double most_shift = 0.3;

/// A picture this much of the page hides text on purpose. A smaller one may only overlap some.
constexpr double least_hiding = 0.5;

/// Scans come in a few layers or some dozens of strips; more pictures make a collage.
constexpr std::size_t most_pictures = 500;

}  // namespace

std::vector<bool> find_hidden_glyphs(const pdf::Page& page) {
    std::vector<bool> hidden(page.glyphs.size());
    std::size_t pictures = 0;
    for (const pdf::Shape& shape : page.shapes) {
        if (shape.kind != pdf::Shape::Kind::picture || ++pictures > most_pictures) {
            continue;
        }
        const bool hides = shape.opaque && shape.box.area() > least_hiding * page.box.area();
        for (std::size_t number = 0; number < hidden.size(); ++number) {
            const pdf::Glyph& glyph = page.glyphs[number];
            if ((glyph.invisible || (hides && number < shape.glyphs_before)) &&
                shape.box.contains(glyph.matrix.origin())) {
                hidden[number] = true;
            }
        }
    }
    return hidden;
}

int upright_rotation(const pdf::Page& page, const std::vector<bool>& hidden) {
    std::array<int, 4> votes{};
    for (std::size_t number = 0; number < hidden.size(); ++number) {
        const Matrix& matrix = page.glyphs[number].matrix;
        votes.at((std::lround(std::atan2(matrix.b, matrix.a) / (std::numbers::pi / 2)) + 4) % 4) +=
            hidden[number] ? 1 : 0;
    }
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin()) * 90;
}

std::vector<Word> words_of_layer(const pdf::Page& page, const std::vector<bool>& hidden, const pdf::Raster& raster) {
    const Matrix to_scan = raster.to_page.inverse();
    std::vector<Word> words;
    bool is_open = false;
    for (std::size_t number = 0; number < hidden.size(); ++number) {
        const pdf::Glyph& glyph = page.glyphs[number];
        const Matrix matrix = glyph.matrix * to_scan;
        if (!hidden[number] || glyph.text == U" " || std::abs(matrix.b) > std::abs(matrix.a)) {
            is_open = false;
            continue;
        }
        const double end = matrix.apply(Point{glyph.advance, 0}).x;
        const Word letter{glyph.text,
                          std::min(matrix.e, end),
                          std::max(matrix.e, end),
                          matrix.f,
                          std::abs(matrix.d) * glyph.font->em,
                          !glyph.text.empty()};
        // A layer squeezes its letters, and their spaces, to the width of the print.
        const double em = std::min(letter.size, std::abs(matrix.a) * glyph.font->em);
        if (is_open && std::max(letter.x0 - words.back().x1, words.back().x0 - letter.x1) < narrowest_space * em &&
            std::abs(letter.baseline - words.back().baseline) < most_shift * letter.size) {
            Word& word = words.back();
            word.letters.insert(letter.x0 < word.x0 ? 0 : word.letters.size(), letter.letters);
            word.x0 = std::min(word.x0, letter.x0);
            word.x1 = std::max(word.x1, letter.x1);
            word.is_sure = word.is_sure && letter.is_sure;
        } else {
            words.push_back(letter);
        }
        is_open = true;
    }
    return words;
}

}  // namespace pdftx::scan
