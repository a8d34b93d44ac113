#include "pdftx/layout/box_index.hpp"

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
        const Cells cells = cells_of(boxes_[number]);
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
    const auto collect = [&](const std::vector<std::uint32_t>& numbers) {
        for (const std::uint32_t number : numbers) {
            if (boxes_[number].touches(area)) {
                found.push_back(number);
            }
        }
    };
    collect(large_);
    const Cells cells = cells_of(area);
    for (int y = cells.y0; y <= cells.y1; ++y) {
        for (int x = cells.x0; x <= cells.x1; ++x) {
            collect(cells_[y * side_ + x]);
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

}  // namespace pdftx::layout
