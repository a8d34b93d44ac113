#include "layout/characters.hpp"
#include "layout/columns.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// Footnotes start below this share of the page.
constexpr double lower_page = 0.6;

double size_of_body(const Plane& plane) {
    std::vector<double> sizes;
    for (const Line& line : plane.lines) {
        sizes.insert(sizes.end(), line.letters.size() / 8 + 1, line.size);
    }
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    return *middle;
}

BlockKind kind_of(const Plane& plane, const Paragraph& block, const Line& first, double body_size) {
    const std::u32string text = block.text();
    if (block.role != Role::body) {
        return block.role == Role::table ? BlockKind::cell : BlockKind::label;
    }
    if (is_caption(text)) {
        return BlockKind::caption;
    }
    const bool is_body_size = same_size(block.size, body_size);
    const bool is_in_capitals = std::ranges::none_of(text, is_lower) && std::ranges::count_if(text, is_upper) > 3;
    const bool stands_out = block.style.bold || is_in_capitals || (block.size > body_size && !is_body_size);
    if (stands_out && block.line_count <= 2 && !ends_sentence(text) && !is_left_hanging(text) &&
        !starts_mid_sentence(text)) {
        return BlockKind::heading;
    }
    if (!block.follows_marker) {
        return BlockKind::paragraph;
    }
    const bool is_low = block.box.y0 > plane.bounds.y0 + lower_page * plane.bounds.height();
    const Line* marker = plane.left_of(first, block.size);
    const bool is_raised = marker != nullptr && marker->size < block.size;
    return is_low && !is_body_size && block.size < body_size && is_raised ? BlockKind::footnote : BlockKind::list_item;
}

/// Makes one region of a block and all of its role that can be reached from it.
void gather(std::size_t first, Region::Kind kind, const BoxIndex& index, std::vector<Paragraph>& blocks) {
    std::vector<std::size_t> members{first};
    Rect box = blocks[first].region.box = blocks[first].box;
    for (std::size_t at = 0; at < members.size(); ++at) {
        const Paragraph& known = blocks[members[at]];
        const double sideways = kind == Region::Kind::figure ? 2 * next_row : row_reach;
        for (const std::uint32_t number :
             index.touching(known.box.grown(sideways * known.size, next_row * known.size))) {
            if (Paragraph& other = blocks[number]; other.role == known.role && other.region.box.empty()) {
                box.add(other.region.box = other.box);
                members.push_back(number);
            }
        }
    }
    const Region region{kind, first, std::ranges::max(members), box};
    for (const std::size_t member : members) {
        blocks[member].region = region;
    }
}

}  // namespace

void find_regions(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs) {
    if (paragraphs.empty()) {
        return;
    }
    const double body_size = size_of_body(plane);
    std::size_t letters = 0;
    for (std::size_t number = 0; number < paragraphs.size(); ++number) {
        paragraphs[number].kind = kind_of(plane, paragraphs[number], plane.lines[blocks[number].front()], body_size);
        letters += paragraphs[number].glyphs.size();
    }
    const BoxIndex index = BoxIndex::of(paragraphs);
    ColumnFinder columns(plane, blocks, paragraphs);
    // Sideways text on an upright page stands in its margin.
    const bool is_in_margin = plane.other_text.size() > 10 * letters;
    for (std::size_t number = 0; number < paragraphs.size();) {
        const Role role = paragraphs[number].role;
        if (role == Role::body && !is_in_margin) {
            number = columns.find_from(number);
            continue;
        }
        if (paragraphs[number].region.box.empty()) {
            using enum Region::Kind;
            gather(number,
                   role == Role::table    ? table
                   : role == Role::figure ? figure
                   : is_in_margin         ? margin
                                          : header,
                   index, paragraphs);
        }
        ++number;
    }
}

}  // namespace pdftx::layout
