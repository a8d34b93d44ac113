#include "scan/bold.hpp"

#include "scan/median.hpp"

namespace pdftx::scan {
namespace {

/// Against a plain face's small letters, its capitals have stems of up to 1.2, and its bold of about 1.6.
constexpr double bold_stem = 1.33;

/// The next line of a bold heading is likely to be bold too, and needs to show less.
constexpr double continued_bold_stem = 1.15;

/// In ems, between the lines of one heading.
constexpr double widest_leading = 1.75;

/// No word counts as further than this from that limit, so that a blot does not carry its neighbours.
constexpr double clear_margin = 0.2;

/// Less than this many clearly bold letters may be chance.
constexpr double fewest_letters = 3;

struct Stem {
    double width = 0;
    double letters = 0;  ///< 0 where nothing could be measured.
};

struct Body {
    double stem = 0;
    double size = 0;

    /// Small type is cut sturdier, and ink spreads as far around it, so its stems hardly shrink.
    [[nodiscard]] double plain_stem_at(double other_size) const {
        const double scale = other_size / size;
        return stem * std::max(scale, (3 + scale) / 4);
    }
};

/// The start of the row that is most clearly heavier than `limit` times `plain`.
std::size_t bold_start(std::span<const Stem> stems, double plain, double limit) {
    std::size_t count = 0;
    double best = fewest_letters;
    double evidence = 0;
    for (std::size_t index = 0; index < stems.size(); ++index) {
        const Stem& stem = stems[index];
        evidence += stem.letters * std::clamp((stem.width / plain - limit) / clear_margin, -1.0, 1.0);
        if (evidence >= best) {
            best = evidence;
            count = index + 1;
        }
    }
    return count;
}

bool are_neighbours(const Row& one, const Row& other) {
    return !one.empty() && !other.empty() && one.front().size == other.front().size &&
           std::abs(one.front().baseline - other.front().baseline) < widest_leading * one.front().size &&
           one.front().x0 < other.back().x1 && other.front().x0 < one.back().x1;
}

}  // namespace

std::vector<std::size_t> count_bold_words(std::span<const Row> rows, std::span<const std::vector<Palette>> palettes,
                                          const Paper& paper) {
    std::vector<std::vector<Stem>> stems(rows.size());
    std::vector<Vote> widths;
    std::vector<Vote> sizes;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t index = 0; index < rows[row].size(); ++index) {
            const Word& word = rows[row][index];
            const double width = word.is_sure ? paper.stem_width(word, palettes[row][index]) : 0;
            const double letters = width > 0 ? static_cast<double>(word.letters.size()) : 0;
            stems[row].push_back({width, letters});
            widths.push_back({width, letters});
            sizes.push_back({word.size, letters});
        }
    }
    const Body body{median(std::move(widths)), median(std::move(sizes))};
    const auto count_at = [&](std::size_t row, double limit) -> std::size_t {
        return rows[row].empty() || body.stem == 0
                   ? 0
                   : bold_start(stems[row], body.plain_stem_at(rows[row].front().size), limit);
    };
    const auto is_beside_bold = [&](std::size_t row, std::size_t other) {
        return other < rows.size() && are_neighbours(rows[row], rows[other]) &&
               count_at(other, bold_stem) == rows[other].size();
    };
    std::vector<std::size_t> counts(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const bool continues = ((row > 0 && is_beside_bold(row, row - 1)) || is_beside_bold(row, row + 1)) &&
                               count_at(row, continued_bold_stem) == rows[row].size();
        counts[row] = continues ? rows[row].size() : count_at(row, bold_stem);
    }
    return counts;
}

}  // namespace pdftx::scan
