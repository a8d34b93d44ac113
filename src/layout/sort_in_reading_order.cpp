#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

constexpr int deepest_nesting = 8;

/// A band with more things in it is a page of columns already; merging further would take quadratic time.
constexpr std::size_t largest_merge = 400;

struct Item {
    Rect box;
    Block block;
};

using Items = std::span<Item>;

/// Sorts items along one axis, and cuts them wherever a gap runs right through.
std::vector<Items> cut_at_gaps(Items items, double Rect::* low, double Rect::* high) {
    std::ranges::stable_sort(items, {}, [low](const Item& item) { return item.box.*low; });
    std::vector<Items> parts;
    auto begin = items.begin();
    double reach = -Rect::far;
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (item != begin && item->box.*low > reach) {
            parts.emplace_back(begin, item);
            begin = item;
        }
        reach = std::max(reach, item->box.*high);
    }
    parts.emplace_back(begin, items.end());
    return parts;
}

bool has_gutter(Items items) {
    std::vector<Item> boxes;
    for (const Item& item : items) {
        boxes.push_back({item.box, {}});
    }
    return cut_at_gaps(boxes, &Rect::x0, &Rect::x1).size() > 1;
}

/// Text that starts higher than the column before it, which has a figure or a listing at its top.
bool tops_later_column(Items upper, Items lower) {
    const auto left = [](const Item& item) { return item.box.x0; };
    const Rect first = std::ranges::min_element(lower, {}, left)->box;
    return std::ranges::all_of(upper, [&](const Item& item) { return item.box.x0 > first.x1; }) &&
           std::ranges::any_of(upper, [](const Item& item) { return item.block.size() > 1; });
}

/// Cuts into bands, but not where two columns merely have a gap at the same height.
std::vector<Items> cut_into_bands(Items items) {
    std::vector<Items> bands;
    for (const Items band : cut_at_gaps(items, &Rect::y0, &Rect::y1)) {
        const Items merged = bands.empty() ? band : Items(bands.back().begin(), band.end());
        if (!bands.empty() && merged.size() <= largest_merge && has_gutter(bands.back()) && has_gutter(merged)) {
            bands.back() = merged;
        } else {
            bands.push_back(band);
        }
        while (bands.size() > 1 && tops_later_column(bands.end()[-2], bands.back())) {
            const Items taller(bands.end()[-2].begin(), band.end());
            if (taller.size() > largest_merge || !has_gutter(bands.back()) || !has_gutter(taller)) {
                break;
            }
            bands.pop_back();
            bands.back() = taller;
        }
    }
    return bands;
}

void order(Items items, int depth) {
    auto parts = cut_at_gaps(items, &Rect::x0, &Rect::x1);
    if (parts.size() == 1) {
        parts = cut_into_bands(items);
    }
    if (parts.size() > 1 && depth < deepest_nesting) {
        for (const Items part : parts) {
            order(part, depth + 1);
        }
    }
}

}  // namespace

void sort_in_reading_order(const Plane& plane, std::vector<Block>& blocks) {
    std::vector<Item> items;
    for (Block& block : blocks) {
        Rect box;
        for (const std::uint32_t number : block) {
            box.add(plane.lines[number].box);
        }
        items.push_back({box, std::move(block)});
    }
    order(items, 0);
    std::ranges::transform(items, blocks.begin(), [](Item& item) { return std::move(item.block); });
}

}  // namespace pdftx::layout
