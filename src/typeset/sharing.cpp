#include <map>
#include <tuple>

#include "typeset/fitting.hpp"

namespace pdftx::typeset {
namespace {

/// A style's size follows its tightest paragraph only down to this share of what its typical text could have.
constexpr double most_sacrifice = 0.88;

/// Cells and labels have too little in common with running text to share its size.
constexpr double running_text = 15;

/// Leadings within this ratio look alike.
constexpr double unnoticed_leading = 1.1;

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

void share_leadings(std::span<const layout::Paragraph* const> places, std::span<Leading> leadings) {
    // What the source set apart by its leading stays apart.
    const auto key_of = [](const layout::Paragraph& place) {
        constexpr double open_leading = 1.6;
        return std::pair(style_key(place), place.leading > open_leading * place.size);
    };
    std::map<decltype(key_of(*places.front())), std::vector<Leading*>> styles;
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (leadings[index].line_count > 1 && places[index]->line_count > 1) {
            styles[key_of(*places[index])].push_back(&leadings[index]);
        }
    }
    for (auto& [key, members] : styles) {
        std::ranges::sort(members, {}, &Leading::ems);
        double quarter = 0;
        for (const Leading* member : members) {
            quarter += static_cast<double>(member->line_count) / 4;
        }
        const Leading* typical = *std::ranges::find_if(
            members, [&](const Leading* member) { return (quarter -= static_cast<double>(member->line_count)) <= 0; });
        const double shared = std::min(typical->ems, members.front()->ems * unnoticed_leading);
        for (Leading* member : members) {
            member->ems = std::min(member->ems, shared);
        }
    }
}

}  // namespace pdftx::typeset
