#include "typeset/column.hpp"

#include <numeric>

namespace pdftx::typeset {
namespace {

/// Of the gap that sets two blocks apart, this share stays whatever happens.
constexpr double kept_share_of_gap = 0.5;

/// The heights of the blocks and of the gaps between them, in turn.
std::vector<double> heights_of(std::span<const Block> blocks, Density density) {
    std::vector<double> heights;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        const Height height = height_of(*block.text, block.range, block.place, block.scale, density);
        heights.push_back(height.block);
        if (index + 1 < blocks.size()) {
            const double gap = blocks[index + 1].place.box.y0 - block.place.box.y1;
            const double extra = gap - std::max(block.place.leading - block.place.size, 0.0);
            heights.push_back(density == Density::natural
                                  ? gap
                                  : std::min(gap, height.between_lines + kept_share_of_gap * std::max(extra, 0.0)));
        }
    }
    return heights;
}

double sum_of(const std::vector<double>& heights) {
    return std::reduce(heights.begin(), heights.end());
}

/// The loosest heights that the space allows.
std::vector<double> share_out(std::span<const Block> blocks, double space) {
    std::vector<double> loose = heights_of(blocks, Density::natural);
    if (sum_of(loose) <= space) {
        return loose;
    }
    std::vector<double> heights = heights_of(blocks, Density::tight);
    if (sum_of(heights) > space) {
        heights = heights_of(blocks, Density::hyphenated);
    }
    const double share = std::clamp((space - sum_of(heights)) / (sum_of(loose) - sum_of(heights) + 1e-6), 0.0, 1.0);
    for (std::size_t index = 0; index < heights.size(); ++index) {
        heights[index] += share * std::max(loose[index] - heights[index], 0.0);
    }
    return heights;
}

}  // namespace

void scale_column(std::span<Block> blocks, double bottom) {
    std::vector<double> most;
    std::vector<double> least;
    for (Block& block : blocks) {
        const double own_bottom = block.place.room.y1;
        block.place.room.y1 = Rect::far;
        most.push_back(largest_scale(*block.text, block.range, block.place));
        // A heading that fits its old place costs the others nothing.
        block.place.room.y1 = block.place.box.y1;
        least.push_back(
            block.place.kind == layout::BlockKind::heading ? largest_scale(*block.text, block.range, block.place) : 0);
        block.place.room.y1 = own_bottom;
    }
    const auto fits = [&](int step) {
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            blocks[index].scale = std::min(std::max(1.0 * step / scale_steps, least[index]), most[index]);
        }
        return sum_of(heights_of(blocks, Density::hyphenated)) <= bottom - blocks.front().place.box.y0 + 0.01;
    };
    if (fits(scale_steps)) {
        return;
    }
    int low = 1;
    for (int high = scale_steps; high - low > 1;) {
        const int middle = (low + high) / 2;
        (fits(middle) ? low : high) = middle;
    }
    fits(low);
}

void arrange_column(std::span<Block> blocks, double bottom) {
    const std::vector<double> heights = share_out(blocks, bottom - blocks.front().place.box.y0);
    const auto step_after = [&](std::size_t index) { return heights[2 * index] + heights[2 * index + 1]; };
    std::vector<double> tops{blocks.front().place.box.y0};
    for (std::size_t index = 1; index < blocks.size(); ++index) {
        tops.push_back(std::max(blocks[index].place.box.y0, tops.back() + step_after(index - 1)));
    }
    double floor = bottom;
    for (std::size_t index = blocks.size(); index-- > 0;) {
        const double top = index == 0 ? tops[0] : std::min(tops[index], floor - heights[2 * index]);
        layout::Paragraph& place = blocks[index].place;
        const double shift = std::abs(top - place.box.y0) < 0.01 ? 0 : top - place.box.y0;
        blocks[index].has_moved |= shift != 0;
        if (place.marker) {
            place.marker->origin.y += shift;
        }
        place.first_baseline += shift;
        place.box.y1 = std::min(place.box.y1 + shift, floor);
        place.room.y0 = place.box.y0 += shift;
        place.room.y1 = floor;
        floor = index == 0 ? floor : top - heights[2 * index - 1];
    }
}

}  // namespace pdftx::typeset
