#include <map>
#include <tuple>

#include "pdftx/typeset/fitting.hpp"

namespace pdftx::typeset {
namespace {

/// A style's size follows its tightest paragraph only down to this share of what its typical text could have.
constexpr double most_sacrifice = 0.88;

/// Cells and labels have too little in common with running text to share its size.
constexpr double running_text = 15;

auto style_key(const layout::Paragraph& place) {
    const bool is_running = place.room.width() > running_text * place.size;
    return std::tuple(std::lround(place.size * 2), place.style.bold, place.style.serif, is_running);
}

}  // namespace

void share_sizes(std::span<const layout::Paragraph* const> places, std::span<double> scales) {
    std::map<decltype(style_key(*places.front())), std::vector<std::size_t>> styles;
    for (std::size_t index = 0; index < places.size(); ++index) {
        styles[style_key(*places[index])].push_back(index);
    }
    for (auto& [key, members] : styles) {
        std::ranges::sort(members, {}, [&](std::size_t index) { return scales[index]; });
        double half = 0;
        for (const std::size_t index : members) {
            half += static_cast<double>(places[index]->glyphs.size()) / 2;
        }
        const double typical = scales[*std::ranges::find_if(members, [&](std::size_t index) {
            return (half -= static_cast<double>(places[index]->glyphs.size())) <= 0;
        })];
        const double shared = scales[*std::ranges::find_if(
            members, [&](std::size_t index) { return scales[index] >= typical * most_sacrifice; })];
        for (const std::size_t index : members) {
            scales[index] = std::min(scales[index], shared);
        }
    }
}

}  // namespace pdftx::typeset
