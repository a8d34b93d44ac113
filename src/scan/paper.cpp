#include "scan/paper.hpp"

#include <array>

namespace pdftx::scan {
namespace {

// How far a pixel must be from the paper towards the ink: to be in a stroke, and to be seen at all.
constexpr double stroke_contrast = 0.45;
constexpr double visible_contrast = 0.25;

/// A line of pixels with more ink than this is a rule.
constexpr double rule_share = 0.9;

// In ems: how far a word's ink may reach from its core, and how much clear paper ends it.
constexpr double reach_up = 0.42;
constexpr double reach_down = 0.38;
constexpr double reach_sideways = 0.6;
constexpr double clear_upright = 0.1;
constexpr double clear_sideways = 0.2;

/// One pixel's colour is noisy; the mean of those that are as light is not.
pdf::Rgb mean_near(int grey, std::span<const pdf::Rgb> colours) {
    constexpr int grain = 8;
    std::array<std::size_t, 3> sums{};
    std::size_t count = 0;
    for (const pdf::Rgb& colour : colours) {
        if (std::abs(colour.grey() - grey) <= grain) {
            sums = {sums[0] + colour.red, sums[1] + colour.green, sums[2] + colour.blue};
            ++count;
        }
    }
    const auto mean = [count](std::size_t sum) { return static_cast<std::uint8_t>((sum + count / 2) / count); };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2])};
}

}  // namespace

Paper::Paper(const pdf::Raster& raster, const Matrix& to_scan)
    : raster_(raster),
      to_pixels_(to_scan * Matrix::scaling(raster.pixels_per_point, raster.pixels_per_point)),
      pixel_(1 / raster.pixels_per_point),
      bounds_(to_pixels_.inverse().apply(
          Rect{0, 0, static_cast<double>(raster.width), static_cast<double>(raster.height)})) {}

pdf::Rgb Paper::at(double x, double y) const {
    const Point pixel = to_pixels_.apply(Point{x, y});
    const auto column = static_cast<std::size_t>(std::clamp(pixel.x, 0.0, raster_.width - 1.0));
    const auto row = static_cast<std::size_t>(std::clamp(pixel.y, 0.0, raster_.height - 1.0));
    return raster_.pixels[row * raster_.width + column];
}

bool Paper::is_ink(double x, double y, const Palette& palette, double share_of_contrast) const {
    const int towards_ink =
        (at(x, y).grey() - palette.paper.grey()) * (palette.ink.grey() > palette.paper.grey() ? 1 : -1);
    return towards_ink > share_of_contrast * palette.contrast();
}

/// Most of the area around a word is paper. Its ink is at the far end from that, and its blur is on that side too.
Palette Paper::palette_of(const Word& word) const {
    constexpr double ink_rank = 0.02;
    constexpr double paper_rank = 0.65;
    std::vector<pdf::Rgb> colours;
    for_each_pixel(word.core().grown(word.size / 5, word.size / 4),
                   [&](double x, double y) { colours.push_back(at(x, y)); });
    if (colours.empty()) {
        return {};
    }
    const auto ranked = [&colours](double rank) {
        const auto place =
            colours.begin() + static_cast<std::ptrdiff_t>(rank * static_cast<double>(colours.size() - 1));
        std::ranges::nth_element(colours, place, {}, [](const pdf::Rgb& colour) { return colour.grey(); });
        return *place;
    };
    const int middle = ranked(0.5).grey();
    const bool is_dark_on_light = middle - ranked(ink_rank).grey() >= ranked(1 - ink_rank).grey() - middle;
    const pdf::Rgb ink = ranked(is_dark_on_light ? ink_rank : 1 - ink_rank);
    return {mean_near(ranked(is_dark_on_light ? paper_rank : 1 - paper_rank).grey(), colours), ink};
}

double Paper::ink_share(const Rect& area, const Palette& palette) const {
    double all = 0;
    double ink = 0;
    for_each_pixel(area, [&](double x, double y) {
        ++all;
        ink += is_ink(x, y, palette, visible_contrast) ? 1 : 0;
    });
    return all > 0 ? ink / all : 0;
}

Rect Paper::extent_of(const Word& word, const Palette& palette) const {
    Rect extent = word.core();
    const auto grow = [&](double Rect::* side, double Rect::* opposite, double step, double reach, double clear) {
        const bool is_upright = side == &Rect::y0 || side == &Rect::y1;
        for (double gone = 0, since_ink = 0; gone < reach * word.size && since_ink < clear * word.size;) {
            Rect strip = extent;
            (step > 0 ? strip.*opposite : strip.*side) = extent.*side + std::min(step, 0.0);
            (step > 0 ? strip.*side : strip.*opposite) = extent.*side + std::max(step, 0.0);
            // A rule is longer than the word, as the stem of a letter is not.
            if (ink_share(is_upright ? strip.grown(word.size / 2, 0) : strip.grown(0, word.size / 4), palette) >
                rule_share) {
                extent.*side -= step;
                return;
            }
            since_ink = ink_share(strip, palette) > 0 ? 0 : since_ink + pixel_;
            extent.*side += step;
            gone += pixel_;
        }
    };
    grow(&Rect::y0, &Rect::y1, -pixel_, reach_up + std::max(word.own_size / word.size - 1, 0.0), 2 * clear_upright);
    grow(&Rect::y1, &Rect::y0, pixel_, reach_down, clear_upright);
    grow(&Rect::x0, &Rect::x1, -pixel_, reach_sideways, clear_sideways);
    grow(&Rect::x1, &Rect::x0, pixel_, reach_sideways, clear_sideways);
    return extent;
}

/// A stem is only a few pixels wide, so the grey at its edges counts for its share.
double Paper::stem_width(const Word& word, const Palette& palette) const {
    // In ems above the baseline: clear of the serifs and the arches of small letters.
    constexpr double lowest = 0.12;
    constexpr double highest = 0.36;
    // Bars and slants are crossed too, and are longer than stems.
    constexpr double stem_rank = 0.4;
    if (palette.contrast() == 0) {
        return 0;
    }
    std::vector<double> widths;
    double width = 0;
    double darkest = 0;
    double line = 0;
    const Rect band{word.x0, word.baseline - highest * word.size, word.x1, word.baseline - lowest * word.size};
    double last = 0;
    for_each_pixel(band, [&](double x, double y) {
        const double ink = std::clamp(
            static_cast<double>(at(x, y).grey() - palette.paper.grey()) / (palette.ink.grey() - palette.paper.grey()),
            0.0, 1.0);
        const bool is_past_a_stroke = darkest > stroke_contrast && last < stroke_contrast && ink >= last;
        if (is_past_a_stroke && y == line) {
            widths.push_back(width);
        }
        if (is_past_a_stroke || y != line || (darkest <= stroke_contrast && last < visible_contrast / 2)) {
            width = darkest = 0;
        }
        width += ink * pixel_;
        darkest = std::max(darkest, ink);
        last = ink;
        line = y;
    });
    if (widths.empty()) {
        return 0;
    }
    const auto usual = widths.begin() + static_cast<std::ptrdiff_t>(stem_rank * static_cast<double>(widths.size()));
    std::ranges::nth_element(widths, usual);
    return *usual;
}

std::vector<Rect> Paper::trace(const Rect& area, const Palette& palette) const {
    std::vector<Rect> strips;
    for_each_pixel(area, [&](double x, double y) {
        if (is_ink(x, y, palette, stroke_contrast)) {
            const Rect dot = Rect{x, y, x, y}.grown(pixel_ / 2, pixel_ / 2);
            if (strips.empty() || strips.back().y0 != dot.y0 || strips.back().x1 < dot.x0 - pixel_ / 2) {
                strips.emplace_back();
            }
            strips.back().add(dot);
        }
    });
    return strips;
}

}  // namespace pdftx::scan
