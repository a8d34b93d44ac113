#include <map>

#include "layout/passes.hpp"
#include "layout/rows.hpp"

namespace pdftx::layout {
namespace {

using Kind = KeptText::Kind;

/// The share of the page's height in which a page number may stand.
constexpr double margin = 0.12;

class KeptTextFinder {
public:
    KeptTextFinder(const Plane& plane, const std::vector<Block>& blocks, const std::vector<Paragraph>& paragraphs)
        : plane_(plane), block_of_(plane.lines.size(), Plane::none) {
        for (std::uint32_t number = 0; number < blocks.size(); ++number) {
            for (const std::uint32_t line : blocks[number]) {
                block_of_[line] = number;
            }
            const Paragraph& paragraph = paragraphs[number];
            if (paragraph.role != Role::header) {
                by_first_glyph_.emplace(paragraph.glyphs.front(), number);
            }
            if (paragraph.region.kind == Region::Kind::table) {
                tables_.emplace(paragraph.region.first, paragraph.region.box);
            }
        }
    }

    std::vector<KeptText> find() {
        Block lines;
        for (std::uint32_t number = 0; number < block_of_.size(); ++number) {
            if (block_of_[number] == Plane::none) {
                lines.push_back(number);
            }
        }
        // Tables grow downwards and to the right.
        std::ranges::sort(lines, {}, [this](std::uint32_t number) {
            return std::pair(std::round(plane_.lines[number].baseline), plane_.lines[number].box.x0);
        });
        std::vector<KeptText> found;
        for (const std::uint32_t number : lines) {
            const Line& line = plane_.lines[number];
            KeptText& kept = found.emplace_back(place(line));
            kept.box = line.box;
            kept.glyphs = pdf::GlyphSet(glyphs_of(plane_, line.letters));
        }
        return found;
    }

private:
    KeptText place(const Line& line) {
        if (const std::optional<std::size_t> item = item_of(line)) {
            return {Kind::marker, item};
        }
        if (const std::optional<std::size_t> table = table_of(line)) {
            return {Kind::cell, table};
        }
        if (is_page_number(line)) {
            return {Kind::running_head};
        }
        const auto has = [&line](bool pdf::Font::* trait) {
            return std::ranges::any_of(line.letters,
                                       [trait](const Letter& letter) { return letter.glyph->font->*trait; });
        };
        const auto next = by_first_glyph_.upper_bound(line.letters[0].number);
        return {has(&pdf::Font::monospace) ? Kind::code : (has(&pdf::Font::maths) ? Kind::formula : Kind::other),
                next == by_first_glyph_.begin() ? std::nullopt : std::optional(std::prev(next)->second)};
    }

    /// The mark of a footnote does not share its baseline.
    [[nodiscard]] std::optional<std::size_t> item_of(const Line& line) const {
        const double y = line.baseline - line.size / 4;
        Block beside = line.is_marker
                           ? plane_.line_index.touching({line.box.x1, y, line.box.x1 + marker_reach * line.size, y})
                           : Block();
        std::erase_if(beside, [this](std::uint32_t number) { return block_of_[number] == Plane::none; });
        const auto left = [this](std::uint32_t number) { return plane_.lines[number].box.x0; };
        return beside.empty() ? std::nullopt : std::optional(block_of_[std::ranges::min(beside, {}, left)]);
    }

    std::optional<std::size_t> table_of(const Line& line) {
        const Line* before = is_figure(line) ? plane_.left_of(line, row_reach * line.size) : nullptr;
        for (auto& [first, box] : tables_) {
            Rect reach = box.grown(line.size, line.size / 2);
            reach.y1 += is_figure(line) ? next_row * line.size : 0;
            if (reach.contains(line.box.centre()) || (before != nullptr && box.contains(before->box.centre()))) {
                box.add(line.box);
                return first;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_page_number(const Line& line) const {
        const Rect body = plane_.bounds.grown(0, -margin * plane_.bounds.height());
        const Rect beyond = line.box.y1 < body.y0 ? Rect{body.x0, plane_.bounds.y0, body.x1, line.box.y0 - line.size}
                                                  : Rect{body.x0, line.box.y1 + line.size, body.x1, plane_.bounds.y1};
        return (line.box.y1 < body.y0 || line.box.y0 > body.y1) && line.box.width() < marker_reach * line.size &&
               plane_.line_index.touching(beyond).empty();
    }

    const Plane& plane_;
    Block block_of_;  ///< By line.
    std::map<std::uint32_t, std::size_t> by_first_glyph_;
    std::map<std::size_t, Rect> tables_;  ///< By their first blocks.
};

}  // namespace

std::vector<KeptText> find_kept_text(const Plane& plane, const std::vector<Block>& blocks,
                                     const std::vector<Paragraph>& paragraphs) {
    return KeptTextFinder(plane, blocks, paragraphs).find();
}

}  // namespace pdftx::layout
