// Whether and how a result shows the source's pages along with their translations.
#pragma once

#include <array>
#include <string_view>

namespace pdftx::rewrite {

enum class Layout { mono, side_by_side, alternate };

constexpr std::array all_layouts = {Layout::mono, Layout::side_by_side, Layout::alternate};

/// As in `--layout`, result names and JSON.
constexpr std::string_view name_of(Layout layout) {
    constexpr std::array<std::string_view, all_layouts.size()> names = {"mono", "side-by-side", "alternate"};
    return names.at(static_cast<std::size_t>(layout));
}

}  // namespace pdftx::rewrite
