#include "config/spelling.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/ascii.hpp"

namespace pdftx::config {
namespace {

constexpr std::size_t letters_per_slip = 3;
constexpr std::size_t shortest_part = 3;

/// Letters added, dropped, replaced or swapped with a neighbour.
std::size_t count_slips(std::string_view a, std::string_view b) {
    std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            slips[i][j] = std::min(
                {slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips.back().back();
}

}  // namespace

std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names) {
    const std::string word = ascii_lower(typed);
    std::vector<std::string_view> near;
    for (const std::string_view name : names) {
        const bool is_part = word.size() >= shortest_part && name.find(word) != std::string_view::npos;
        if (is_part || count_slips(word, name) <= (name.size() + 1) / letters_per_slip) {
            near.push_back(name);
        }
    }
    return near.empty() ? std::string_view()
                        : std::ranges::min(near, {}, [&](std::string_view name) { return count_slips(word, name); });
}

}  // namespace pdftx::config
