#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace pdftx::layout {

/// A grid over boxes, so that looking at neighbours costs the same on a crowded page as on a sparse one.
class BoxIndex {
public:
    BoxIndex() = default;
    explicit BoxIndex(std::vector<Rect> boxes);

    template <typename Items>
    static BoxIndex of(const Items& items) {
        std::vector<Rect> boxes;
        boxes.reserve(items.size());
        for (const auto& item : items) {
            boxes.push_back(item.box);
        }
        return BoxIndex(std::move(boxes));
    }

    /// The numbers of the boxes that touch `area`, ascending. Throws FileError once a pile of boxes has cost too much.
    [[nodiscard]] std::vector<std::uint32_t> touching(const Rect& area) const;

private:
    struct Cells {
        int x0, y0, x1, y1;
    };
    [[nodiscard]] Cells cells_of(const Rect& box) const;

    std::vector<Rect> boxes_;
    Rect bounds_;
    int side_ = 1;
    std::vector<std::vector<std::uint32_t>> cells_;
    std::vector<std::uint32_t> large_;
    std::vector<Cells> spans_;  ///< One for each box.
    mutable std::uint64_t comparisons_ = 0;
};

}  // namespace pdftx::layout
