#include "typeset/sharing.hpp"

#include <map>
#include <tuple>

#include "layout/measures.hpp"

namespace pdftx::typeset {
namespace {

/// A style's size follows its tightest paragraph only down to this share of what its typical text could have.
constexpr double most_sacrifice = 0.88;

/// Leadings within this ratio look alike.
constexpr double unnoticed_leading = 1.1;

/// The cells of a table, and the labels of a figure, have too little in common with running text to share its size.
auto style_key(const layout::Paragraph& place) {
    const bool is_apart = place.kind == layout::BlockKind::cell || place.kind == layout::BlockKind::label ||
                          place.region.box.width() < layout::narrowest_column * place.size;
    return std::tuple(std::lround(place.size * 2), place.style.bold, place.style.serif, is_apart);
}

}  // namespace

void share_sizes(std::span<Block> blocks) {
    std::map<decltype(style_key(blocks.front().place)), std::vector<Block*>> styles;
    for (Block& block : blocks) {
        styles[style_key(block.place)].push_back(&block);
    }
    for (auto& [key, members] : styles) {
        std::ranges::sort(members, {}, &Block::scale);
        double half = 0;
        for (const Block* block : members) {
            half += static_cast<double>(block->place.glyphs.size()) / 2;
        }
        const Block* typical = *std::ranges::find_if(members, [&](const Block* block) {
            return (half -= static_cast<double>(block->place.glyphs.size())) <= 0;
        });
        const double shared =
            (*std::ranges::lower_bound(members, typical->scale * most_sacrifice, {}, &Block::scale))->scale;
        for (Block* block : members) {
            block->scale = std::min(block->scale, shared);
        }
    }
}

std::vector<Leading> shared_leadings(std::span<const Block> blocks) {
    std::vector<Leading> leadings;
    for (const Block& block : blocks) {
        leadings.push_back(own_leading(*block.text, block.range, block.place, block.scale));
    }
    // What the source set apart by its leading stays apart.
    const auto key_of = [](const layout::Paragraph& place) {
        constexpr double open_leading = 1.6;
        return std::pair(style_key(place), place.leading > open_leading * place.size);
    };
    std::map<decltype(key_of(blocks.front().place)), std::vector<Leading*>> styles;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (leadings[index].line_count > 1 && blocks[index].place.line_count > 1) {
            styles[key_of(blocks[index].place)].push_back(&leadings[index]);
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
    return leadings;
}

}  // namespace pdftx::typeset
