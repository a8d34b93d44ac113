#include "layout/box_index.hpp"

#include <random>

#include <gtest/gtest.h>

#include "base/error.hpp"

namespace pdftx::layout {
namespace {

TEST(BoxIndex, FindsWhatTestingEveryBoxFinds) {
    std::mt19937 random(1);
    const auto any_box = [&random] {
        const double x = random() % 500;
        const double y = random() % 500;
        return Rect{x, y, x + random() % 300, y + random() % 300};
    };
    std::vector<Rect> boxes(8000);
    std::ranges::generate(boxes, any_box);
    const BoxIndex index(boxes);
    for (int trial = 0; trial < 20; ++trial) {
        const Rect area = any_box();
        std::vector<std::uint32_t> expected;
        for (std::uint32_t number = 0; number < boxes.size(); ++number) {
            expected.insert(expected.end(), boxes[number].touches(area) ? 1 : 0, number);
        }
        EXPECT_EQ(index.touching(area), expected);
    }
}

TEST(BoxIndex, RefusesAPileThatWouldTakeQuadraticTime) {
    std::vector<Rect> boxes(100'000, Rect{0, 0, 0, 0});
    boxes.push_back({1000, 1000, 1000, 1000});
    const BoxIndex index(boxes);
    const auto ask_for_each = [&] {
        return std::ranges::count_if(boxes, [&](const Rect&) { return index.touching({1, 1, 2, 2}).empty(); });
    };
    EXPECT_THROW(ask_for_each(), FileError);
}

}  // namespace
}  // namespace pdftx::layout
