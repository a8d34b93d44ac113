#include "layout/characters.hpp"
#include "layout/line_boundary.hpp"
#include "layout/passes.hpp"
#include "layout/rows.hpp"

namespace pdftx::layout {
namespace {

/// Chinese and Japanese columns may be narrower than others.
constexpr double narrowest_unspaced_column = 7;

/// Two short cells stand before it on its baseline. One may be a line number or a note in the margin.
bool ends_row(const Plane& plane, const Line& line) {
    const Line* cell = &line;
    for (int count = 0; count < 2; ++count) {
        cell = plane.left_of(*cell, running_text * line.size);
        if (cell == nullptr || cell->is_marker || cell->box.width() > narrowest_column * cell->size) {
            return false;
        }
    }
    return true;
}

/// Running text is where lines are long, and sentences run on from one to the next.
void mark_running_text(Plane& plane, const Block& stack) {
    constexpr std::size_t reach = 5;
    std::vector<int> runs_on_before(stack.size() + 1);
    for (std::size_t index = 1; index < stack.size(); ++index) {
        const Line& upper = plane.lines[stack[index - 1]];
        const Line& lower = plane.lines[stack[index]];
        const char32_t last = upper.letters.back().first;
        const bool is_full = lower.box.x0 < upper.box.x0 + same_edge * upper.size &&
                             upper.box.x1 + lower.first_word().back().x1 - lower.box.x0 + 2 * upper.size > lower.box.x1;
        const bool runs_on =
            is_unspaced(last) || is_hangul(last)
                ? is_letter(last) && upper.box.width() > narrowest_unspaced_column * upper.size &&
                      std::abs(upper.box.x1 - lower.box.x1) < upper.size && is_letter(lower.letters[0].first)
                : upper.box.width() > narrowest_column * upper.size && !lower.follows_marker && upper.leader.empty() &&
                      is_full && starts_mid_sentence(text_of(lower.first_word())) && !ends_row(plane, lower);
        runs_on_before[index + 1] = runs_on_before[index] + (runs_on ? 1 : 0);
    }
    for (std::size_t index = 0; index < stack.size(); ++index) {
        plane.lines[stack[index]].is_running = runs_on_before[std::min(index + reach + 1, stack.size())] -
                                                   runs_on_before[std::max(index, reach) - reach] >=
                                               2;
    }
}

class Cutter {
public:
    explicit Cutter(const Plane& plane) : plane_(plane), above_(plane.lines.size(), {.rule = "nothing above"}) {}

    void judge_lines(const Block& stack) {
        for (std::size_t index = 1, start = 0; index < stack.size(); ++index) {
            above_[stack[index]] = judge_boundary(plane_, stack, start, index);
            start = above_[stack[index]].is_break ? index : start;
        }
    }

    /// A row of a table starts in all its columns at once, whatever the lines of one column look like.
    void part_rows(const Block& stack) {
        for (std::size_t index = 1, start = 0; index < stack.size(); ++index) {
            Boundary& boundary = above_[stack[index]];
            if (!boundary.is_break && cells_of_new_row(stack[start], stack[index]) > boundary.outweighs) {
                boundary = {.rule = "a row starts beside it"};
            }
            start = boundary.is_break ? index : start;
        }
    }

    [[nodiscard]] const Boundary& above(std::uint32_t line) const { return above_[line]; }

private:
    [[nodiscard]] std::vector<const Line*> cells_starting_beside(const Line& line) const {
        std::vector<const Line*> cells = row_beside(plane_, line);
        std::erase_if(cells, [&](const Line* cell) {
            const bool starts = is_figure(*cell) ? !line.is_running : above(cell - plane_.lines.data()).is_break;
            return !starts || (cell->box.width() > running_text * cell->size && !ends_row(plane_, *cell));
        });
        return cells;
    }

    /// Cells of one column start beside both lines, or a new label follows the figures of the upper one.
    [[nodiscard]] std::ptrdiff_t cells_of_new_row(std::uint32_t top, std::uint32_t line) const {
        const std::vector<const Line*> lower = cells_starting_beside(plane_.lines[line]);
        const auto uppers = lower.empty() ? lower : cells_starting_beside(plane_.lines[top]);
        return std::ranges::count_if(lower, [&](const Line* cell) {
            const bool is_stub = cell->box.x0 < plane_.lines[line].box.x0 && !plane_.lines[line].is_running;
            return std::ranges::any_of(uppers, [&](const Line* upper) {
                return cell->box.overlap_x(upper->box) > 0 || (is_stub && is_figure(*upper));
            });
        });
    }

    const Plane& plane_;
    std::vector<Boundary> above_;  ///< By line.
};

}  // namespace

std::vector<Block> cut_into_paragraphs(Plane& plane, const std::vector<Block>& stacks) {
    for (const Block& stack : stacks) {
        mark_running_text(plane, stack);
    }
    Cutter cutter(plane);
    for (const Block& stack : stacks) {
        cutter.judge_lines(stack);
    }
    for (const Block& stack : stacks) {
        cutter.part_rows(stack);
    }
    std::vector<Block> blocks;
    for (const Block& stack : stacks) {
        for (const std::uint32_t line : stack) {
            (cutter.above(line).is_break ? blocks.emplace_back() : blocks.back()).push_back(line);
            plane.lines[line].rule = cutter.above(line).rule;
            plane.lines[line].is_unsure = cutter.above(line).is_unsure;
        }
    }
    return blocks;
}

}  // namespace pdftx::layout
