#include "layout/outline.hpp"

#include <array>
#include <map>

#include "layout/grid.hpp"
#include "layout/plane.hpp"

namespace pdftx::layout {
namespace {

using Kind = KeptText::Kind;

/// A grid with more cells than this for each that is filled is a chart or a map.
constexpr std::size_t emptiest_table = 8;

class PageOutliner {
public:
    PageOutliner(std::span<Paragraph> paragraphs, std::span<const KeptText> kept, std::vector<double>& heading_sizes)
        : paragraphs_(paragraphs),
          heading_sizes_(heading_sizes),
          companions_(paragraphs.size() + 1),
          is_cell_(paragraphs.size()) {
        for (const KeptText& text : kept) {
            companions_[text.block.value_or(paragraphs.size())].push_back(&text);
        }
        find_tables();
    }

    std::vector<pdf::NewTag> outline() {
        add_sequels(paragraphs_.size());
        for (std::size_t number = 0; number < paragraphs_.size(); ++number) {
            if (const auto table = tables_.find(number); table != tables_.end()) {
                add_table(table->second);
            } else if (!is_cell_[number]) {
                add_block(number);
                add_sequels(number);
            }
        }
        return std::move(tags_);
    }

private:
    /// Whatever stands within a table is a cell of it, such as a label between the two rows that it names.
    void find_tables() {
        const BoxIndex index = BoxIndex::of(paragraphs_);
        for (std::size_t first = 0; first < paragraphs_.size(); ++first) {
            const Paragraph& corner = paragraphs_[first];
            if (corner.role != Role::table || is_cell_[first]) {
                continue;
            }
            std::vector<std::size_t>& members = tables_[first] = {first};
            is_cell_[first] = true;
            for (const std::uint32_t number : index.touching(corner.region.box)) {
                const Paragraph& block = paragraphs_[number];
                const bool is_within =
                    number > first && corner.region.box.grown(1, 1).contains(block.box) &&
                    block.to_page.a == corner.to_page.a &&
                    (block.role == Role::table || (block.kind != BlockKind::caption && !block.is_running_text()));
                if (is_within && !is_cell_[number]) {
                    members.push_back(number);
                    is_cell_[number] = true;
                }
            }
        }
    }

    [[nodiscard]] bool has_raised_mark(std::size_t number) const {
        const Paragraph& block = paragraphs_[number];
        return std::ranges::any_of(companions_[number], [&block](const KeptText* text) {
            return text->kind == Kind::marker && text->box.y1 < block.first_baseline;
        });
    }

    pdf::NewTag& add(std::string_view role, int depth) {
        list_edges_.resize(depth == 0 && role != pdf::NewTag::running_head ? 0 : list_edges_.size());
        return tags_.emplace_back(role, depth);
    }

    void fill(const pdf::GlyphSet& glyphs) {
        std::ranges::copy(glyphs.runs(), std::back_inserter(tags_.back().glyphs));
    }

    void fill_with_marker(std::size_t number) {
        for (const KeptText* text : companions_[number]) {
            if (text->kind == Kind::marker) {
                fill(text->glyphs);
            }
        }
    }

    void fill_with_words(std::size_t number) {
        Paragraph& block = paragraphs_[number];
        block.tag = static_cast<int>(tags_.size() - 1);
        fill(block.print ? pdf::GlyphSet(block.print->glyphs) : block.glyphs);
    }

    std::string_view heading_role(double size) {
        constexpr std::array<std::string_view, 6> roles = {"/H1", "/H2", "/H3", "/H4", "/H5", "/H6"};
        std::erase_if(heading_sizes_, [size](double open) { return open < size || same_size(open, size); });
        heading_sizes_.push_back(size);
        return roles.at(std::min(heading_sizes_.size(), roles.size()) - 1);
    }

    void add_block(std::size_t number) {
        const Paragraph& block = paragraphs_[number];
        if (block.role == Role::header) {
            add(pdf::NewTag::running_head, 0);
        } else if (block.kind == BlockKind::heading) {
            add(heading_role(block.size), 0);
        } else if (block.kind == BlockKind::footnote || has_raised_mark(number)) {
            add("/Note", 0);
        } else if (block.kind == BlockKind::list_item || (block.role == Role::reference && block.follows_marker)) {
            add_item(number);
            return;
        } else {
            add(block.kind == BlockKind::caption ? "/Caption" : "/P", 0);
        }
        fill_with_marker(number);
        fill_with_words(number);
    }

    /// An item that is set further in, under another, opens a list within that one.
    void add_item(std::size_t number) {
        constexpr std::size_t deepest_list = 6;
        const Paragraph& block = paragraphs_[number];
        const double edge = block.right_to_left ? -block.box.x1 : block.box.x0;
        while (list_edges_.size() > 1 && (edge < list_edges_.back() - block.size || !is_under_item(block))) {
            list_edges_.pop_back();
        }
        if (list_edges_.empty() ||
            (edge > list_edges_.back() + block.size && is_under_item(block) && list_edges_.size() < deepest_list)) {
            add("/L", 3 * static_cast<int>(list_edges_.size()));
            list_edges_.push_back(edge);
        }
        list_edges_.back() = edge;
        last_item_ = block.room;
        const int depth = 3 * static_cast<int>(list_edges_.size()) - 2;
        add("/LI", depth);
        add("/Lbl", depth + 1);
        fill_with_marker(number);
        add("/LBody", depth + 1);
        fill_with_words(number);
    }

    [[nodiscard]] bool is_under_item(const Paragraph& block) const { return block.box.overlap_x(last_item_) > 0; }

    /// The formulas, listings and loose numbers that were painted after a block.
    void add_sequels(std::size_t number) {
        std::optional<Kind> open;
        for (const KeptText* text : companions_[number]) {
            if (text->kind == Kind::marker || text->kind == Kind::cell) {
                continue;
            }
            if (text->kind != open && (open != Kind::formula || text->kind != Kind::other)) {
                add(text->kind == Kind::running_head ? pdf::NewTag::running_head
                    : text->kind == Kind::formula    ? "/Formula"
                    : text->kind == Kind::code       ? "/Code"
                                                     : "/P",
                    0);
                open = text->kind;
            }
            fill(text->glyphs);
        }
    }

    void add_table(const std::vector<std::size_t>& members) {
        std::vector<Rect> boxes;
        boxes.reserve(members.size());
        for (const std::size_t number : members) {
            boxes.push_back(paragraphs_[number].box);
        }
        std::vector<const KeptText*> figures;
        for (const std::size_t number : members) {
            std::ranges::copy_if(companions_[number], std::back_inserter(figures),
                                 [](const KeptText* text) { return text->kind == Kind::cell; });
        }
        std::ranges::transform(figures, std::back_inserter(boxes), &KeptText::box);
        const Grid grid = grid_of(boxes);
        const bool is_table = grid.size() > 1 && grid[0].size() + grid[0][0].columns > 2 &&
                              grid.size() * grid.back().size() < emptiest_table * boxes.size();
        add(is_table ? "/Table" : "/Div", 0);
        for (const std::vector<GridCell>& row : grid) {
            add(is_table ? "/TR" : "/P", 1);
            const bool is_heading = &row == grid.data() && is_heading_row(row, members);
            for (const GridCell& cell : row) {
                if (is_table) {
                    add(is_heading && !cell.boxes.empty() ? "/TH" : "/TD", 2).columns = cell.columns;
                }
                for (const std::size_t box : cell.boxes) {
                    if (box < members.size()) {
                        fill_with_marker(members[box]);
                        fill_with_words(members[box]);
                    } else {
                        fill(figures[box - members.size()]->glyphs);
                    }
                }
            }
        }
        std::ranges::for_each(members, [this](std::size_t number) { add_sequels(number); });
    }

    /// A label that is followed by figures is a row like any other, unless it stands out.
    [[nodiscard]] bool is_heading_row(const std::vector<GridCell>& row, const std::vector<std::size_t>& members) const {
        std::vector<std::size_t> boxes;
        for (const GridCell& cell : row) {
            std::ranges::copy(cell.boxes, std::back_inserter(boxes));
        }
        const auto is_words = [&](std::size_t box) { return box < members.size(); };
        return std::ranges::all_of(boxes, is_words) || row[0].boxes.empty() ||
               (is_words(boxes[0]) && paragraphs_[members[boxes[0]]].style.bold);
    }

    std::span<Paragraph> paragraphs_;
    std::vector<double>& heading_sizes_;
    std::vector<std::vector<const KeptText*>> companions_;  ///< By block, and last those before all blocks.
    std::vector<bool> is_cell_;
    std::map<std::size_t, std::vector<std::size_t>> tables_;  ///< By their first blocks.
    std::vector<double> list_edges_;
    Rect last_item_;
    std::vector<pdf::NewTag> tags_;
};

}  // namespace

std::vector<pdf::NewTag> Outliner::outline_of(std::span<Paragraph> paragraphs, std::span<const KeptText> kept) {
    return PageOutliner(paragraphs, kept, heading_sizes_).outline();
}

}  // namespace pdftx::layout
