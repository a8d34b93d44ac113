#include "layout/box_index.hpp"

#include "pdf/limits.hpp"

namespace pdftx::layout {
namespace {

/// A box that covers more cells than this is cheaper to test on every query.
constexpr int most_cells = 512;

}  // namespace

BoxIndex::BoxIndex(std::vector<Rect> boxes) : boxes_(std::move(boxes)) {
    for (const Rect& box : boxes_) {
        bounds_.add(box);
    }
    side_ = 1 + static_cast<int>(std::sqrt(boxes_.size()) / 2);
    cells_.resize(side_ * side_);
    for (std::uint32_t number = 0; number < boxes_.size(); ++number) {
        const Cells cells = spans_.emplace_back(cells_of(boxes_[number]));
        if ((cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1) > most_cells) {
            large_.push_back(number);
            continue;
        }
        for (int y = cells.y0; y <= cells.y1; ++y) {
            for (int x = cells.x0; x <= cells.x1; ++x) {
                cells_[y * side_ + x].push_back(number);
            }
        }
    }
}

BoxIndex::Cells BoxIndex::cells_of(const Rect& box) const {
    const auto cell = [this](double offset, double extent) {
        const double position = offset / extent * side_;
        return position > 0 ? static_cast<int>(std::min<double>(position, side_ - 1)) : 0;
    };
    return {cell(box.x0 - bounds_.x0, bounds_.width()), cell(box.y0 - bounds_.y0, bounds_.height()),
            cell(box.x1 - bounds_.x0, bounds_.width()), cell(box.y1 - bounds_.y0, bounds_.height())};
}

std::vector<std::uint32_t> BoxIndex::touching(const Rect& area) const {
    std::vector<std::uint32_t> found;
    if (!bounds_.touches(area)) {
        return found;
    }
    const Cells cells = cells_of(area);
    std::ranges::copy_if(large_, std::back_inserter(found),
                         [&](std::uint32_t number) { return boxes_[number].touches(area); });
    comparisons_ += large_.size();
    for (int y = cells.y0; y <= cells.y1; ++y) {
        for (int x = cells.x0; x <= cells.x1; ++x) {
            for (const std::uint32_t number : cells_[y * side_ + x]) {
                // A box in several cells is found in the first that the area shares with it.
                if (x == std::max(cells.x0, spans_[number].x0) && y == std::max(cells.y0, spans_[number].y0) &&
                    boxes_[number].touches(area)) {
                    found.push_back(number);
                }
            }
            comparisons_ += cells_[y * side_ + x].size();
        }
    }
    pdf::limits::crowding.check(comparisons_);
    std::ranges::sort(found);
    return found;
}

}  // namespace pdftx::layout
