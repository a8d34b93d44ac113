#include "layout/characters.hpp"
#include "layout/passes.hpp"
#include "layout/walls.hpp"

namespace pdftx::layout {
namespace {

/// Lines further apart than this, relative to the leading around them, start a new paragraph.
constexpr double paragraph_gap = 1.17;

/// Tall formulas push lines apart, so a sentence that runs on is allowed this much.
constexpr double run_on_gap = 1.6;

constexpr double smallest_indent = 0.6;
constexpr double smallest_display_indent = 2.2;
constexpr double same_edge = 0.3;

/// Unused room that proves nothing: a space, and beside other text a gutter too.
constexpr double space_slack = 0.7;
constexpr double cell_slack = 1.5;
constexpr double gutter_slack = 3.5;

/// The lines on either side that show where the column ends.
constexpr std::size_t window = 4;

/// In points. Lines of at least this size are a title, which may be broken anywhere.
constexpr double title_size = 14;

/// Above a line that is much longer, a line of a title ended on purpose.
constexpr double shortest_title_line = 0.6;

bool is_prose(const Letter& letter) {
    return letter.kind == Letter::Kind::text && is_letter(letter.first);
}

/// A formula may stand before the first word.
bool opens_mid_sentence(const Line& line) {
    const auto word = std::ranges::find_if(line.letters, [](const Letter& letter) {
        return letter.kind == Letter::Kind::text && !is_one_of(letter.first, U",;");
    });
    const bool has_prefix = word != line.letters.begin();
    return word != line.letters.end() && (!has_prefix || line.letters[0].kind == Letter::Kind::inset) &&
           starts_mid_sentence(text_of({word, line.letters.end()}));
}

/// Chinese and Japanese columns may be narrower than others.
constexpr double narrowest_unspaced_column = 7;

/// A row's number stands at most this far before its text.
constexpr double label_reach = 6;

/// For each line, whether it is in running text: where lines are long, and sentences run on from one to the next.
std::vector<bool> find_running_text(const Plane& plane, const Block& stack) {
    constexpr std::size_t reach = 5;
    std::vector<int> runs_on_before(stack.size() + 1);
    for (std::size_t index = 1; index < stack.size(); ++index) {
        const Line& upper = plane.lines[stack[index - 1]];
        const Line& lower = plane.lines[stack[index]];
        const char32_t last = upper.letters.back().first;
        const bool runs_on = is_unspaced(last) || is_hangul(last)
                                 ? is_letter(last) && upper.box.width() > narrowest_unspaced_column * upper.size &&
                                       std::abs(upper.box.x1 - lower.box.x1) < upper.size &&
                                       is_letter(lower.letters[0].first)
                                 : upper.box.width() > narrowest_column * upper.size && !lower.follows_marker &&
                                       upper.leader.empty() && starts_mid_sentence(text_of(lower.first_word()));
        runs_on_before[index + 1] = runs_on_before[index] + (runs_on ? 1 : 0);
    }
    std::vector<bool> running(stack.size());
    for (std::size_t index = 0; index < stack.size(); ++index) {
        running[index] = runs_on_before[std::min(index + reach + 1, stack.size())] -
                             runs_on_before[std::max(index, reach) - reach] >=
                         2;
    }
    return running;
}

/// The question whether a paragraph ends between two lines of a stack.
class LineBoundary {
public:
    LineBoundary(const Plane& plane, const Block& stack, std::size_t start, std::size_t index, bool is_running)
        : plane_(plane),
          stack_(stack),
          index_(index),
          upper_is_first_(index == start + 1),
          is_running_(is_running),
          upper_(line(index - 1)),
          lower_(line(index)),
          em_(upper_.size),
          upper_text_(upper_.text()),
          lower_text_(lower_.text()),
          runs_on_(!ends_sentence(upper_text_) && (is_left_hanging(upper_text_) || opens_mid_sentence(lower_))) {}

    [[nodiscard]] bool is_break() const {
        if (lower_.follows_marker || !upper_.leader.empty() || is_wide_apart() || opens_item() || heads_rows() ||
            are_table_rows() || is_displayed(upper_) || is_displayed(lower_)) {
            return true;
        }
        if (const auto tagged_together = tags_agree()) {
            return *tagged_together ? ends_early() && !runs_on_ && !is_title() : !runs_on_ || ends_early();
        }
        if (runs_on_) {
            return ends_early() && !is_left_hanging(upper_text_) && upper_.box.width() < lower_.box.width() / 2;
        }
        return changes_style() || changes_indent() || (!is_title() && (ends_early() || are_list_of_cells()));
    }

private:
    [[nodiscard]] const Line& line(std::size_t index) const { return plane_.lines[stack_[index]]; }
    [[nodiscard]] double leading_above(std::size_t index) const {
        return line(index).baseline - line(index - 1).baseline;
    }
    [[nodiscard]] bool is_narrow() const {
        return !is_running_ && std::max(upper_.box.width(), lower_.box.width()) < running_text * em_;
    }
    [[nodiscard]] bool is_near(double a, double b) const { return std::abs(a - b) < same_edge * em_; }
    [[nodiscard]] bool is_centred() const {
        return is_near(upper_.box.centre().x, lower_.box.centre().x) && !is_near(upper_.box.x0, lower_.box.x0);
    }
    [[nodiscard]] bool is_title() const {
        return em_ >= title_size && !ends_sentence(upper_text_) && (is_centred() || em_ >= 1.5 * title_size) &&
               stack_.size() <= 3 && upper_.box.width() > shortest_title_line * lower_.box.width();
    }

    [[nodiscard]] std::optional<bool> tags_agree() const {
        const std::uint32_t above = upper_.letters.back().glyph->block;
        const std::uint32_t below = lower_.letters.front().glyph->block;
        return above == 0 || below == 0 ? std::nullopt : std::optional(above == below);
    }

    [[nodiscard]] bool is_wide_apart() const {
        double usual = leading_above(index_);
        for (std::size_t at = std::max<std::size_t>(index_, 3) - 2; at < std::min(index_ + 3, stack_.size()); ++at) {
            usual = std::min(usual, std::max(leading_above(at), em_));
        }
        return leading_above(index_) > usual * (runs_on_ ? run_on_gap : paragraph_gap);
    }

    /// A formula or code on a line of its own, set in from the margin.
    [[nodiscard]] bool is_displayed(const Line& row) const {
        const auto is_inset = [](const Letter& letter) { return letter.kind == Letter::Kind::inset; };
        return std::ranges::none_of(row.letters, is_prose) && std::ranges::any_of(row.letters, is_inset) &&
               row.box.x0 - column().x0 > smallest_display_indent * em_;
    }

    [[nodiscard]] bool heads_rows() const { return upper_text_.ends_with(U':') && !lower_.leader.empty(); }

    [[nodiscard]] bool opens_item() const {
        return is_enumerator(text_of(lower_.first_word())) && lower_.first_word().size() < lower_.letters.size() &&
               (ends_sentence(upper_text_) || upper_text_.ends_with(U';'));
    }

    /// Each line has a figure or a label of its own beside it. Beside running text, those are line numbers.
    [[nodiscard]] bool are_table_rows() const {
        const auto has_figure = [this](const Line& row) {
            const Line* cell = plane_.right_of(row, 2 * running_text * em_);
            return cell != nullptr && !cell->is_marker &&
                   std::ranges::any_of(cell->letters, is_digit, &Letter::first) &&
                   std::ranges::none_of(cell->letters, is_prose);
        };
        const auto has_label = [this](const Line& row) {
            const Line* label = plane_.left_of(row, label_reach * em_);
            return label != nullptr && is_row_label(label->text());
        };
        return !is_running_ && (((is_narrow() || !runs_on_) && has_figure(upper_) && has_figure(lower_)) ||
                                (!runs_on_ && has_label(upper_) && has_label(lower_)));
    }

    /// Narrow lines with neighbours in their rows are separate cells, unless rules box them in together.
    [[nodiscard]] bool are_list_of_cells() const {
        constexpr std::size_t tallest_cell = 4;
        const auto has_neighbour = [this](const Line& row) {
            // Two columns of text side by side are no table.
            const auto is_cell = [&](const Line* other) {
                return other != nullptr && std::min(other->box.width(), upper_.box.width()) < narrowest_column * em_;
            };
            return is_cell(plane_.right_of(row, running_text * em_)) ||
                   is_cell(plane_.left_of(row, running_text * em_));
        };
        if (!is_narrow() || is_unspaced(upper_.letters.back().first) || upper_text_.ends_with(U',') ||
            flush_lines() >= 3) {
            return false;
        }
        const bool is_boxed =
            stack_.size() <= tallest_cell && find_walls(plane_, upper_.box).right.kind == Wall::Kind::drawn;
        return !is_boxed && has_neighbour(upper_) && has_neighbour(lower_);
    }

    /// As between a heading and its text.
    [[nodiscard]] bool changes_style() const {
        const auto last = std::find_if(upper_.letters.rbegin(), upper_.letters.rend(), is_prose);
        const auto first = std::ranges::find_if(lower_.letters, is_prose);
        if (last == upper_.letters.rend() || first == lower_.letters.end()) {
            return is_narrow() || ends_sentence(upper_text_);
        }
        const auto looks_like = [](const Letter& model) {
            return [&model](const Letter& letter) {
                return !is_prose(letter) || (letter.bold == model.bold && letter.glyph->ink == model.glyph->ink &&
                                             letter.glyph->font->serif == model.glyph->font->serif);
            };
        };
        const bool is_heading = upper_is_first_ && std::ranges::all_of(upper_.letters, looks_like(*last));
        return !looks_like(*last)(*first) && (is_heading || (first->bold && ends_sentence(upper_text_)));
    }

    [[nodiscard]] bool changes_indent() const {
        const double step = lower_.box.x0 - upper_.box.x0;
        if (std::abs(step) < smallest_indent * em_ || (is_centred() && !ends_sentence(upper_text_))) {
            return false;
        }
        if (!upper_is_first_) {
            return ends_sentence(upper_text_) || !is_near(upper_.box.x1, lower_.box.x1);
        }
        // The first line hangs, unless the line below is itself the indented first line of a paragraph.
        return step > 0 && ends_sentence(upper_text_) && index_ + 1 < stack_.size() &&
               is_near(line(index_ + 1).box.x0, upper_.box.x0) && lower_.box.x1 > upper_.box.x1 - em_;
    }

    [[nodiscard]] Rect column() const {
        Rect all;
        for (std::size_t at = std::max(index_, window) - window; at < std::min(index_ + window, stack_.size()); ++at) {
            all.add(line(at).box);
        }
        return all;
    }

    /// How many lines nearby end within `tolerance` of the column's edge.
    [[nodiscard]] int flush_lines(double tolerance = same_edge) const {
        const double edge = column().x1;
        int count = 0;
        for (std::size_t at = std::max(index_, window) - window; at < std::min(index_ + window, stack_.size()); ++at) {
            count += line(at).box.x1 > edge - tolerance * em_ ? 1 : 0;
        }
        return count;
    }

    /// Whether the lower line's first word would have fitted on the upper line.
    [[nodiscard]] bool ends_early() const {
        const auto word = lower_.first_word();
        const double needed = word.back().x1 - word.front().x0;
        const Rect known = column();
        const bool grows_both_ways = is_centred() || (is_near(upper_.box.x1, lower_.box.x1) && is_narrow());
        const double unused = grows_both_ways ? known.width() - upper_.box.width() : known.x1 - upper_.box.x1;
        const Walls walls = find_walls(plane_, upper_.box);
        const double to_wall = walls.right.x - upper_.box.x1 + (grows_both_ways ? upper_.box.x0 - walls.left.x : 0);
        if (to_wall < needed + (walls.right.kind == Wall::Kind::drawn ? cell_slack : gutter_slack) * em_ &&
            !ends_sentence(upper_text_)) {
            return false;
        }
        const bool is_justified = flush_lines() >= 3 && !grows_both_ways;
        if (unused > needed + space_slack * em_ || (is_justified && unused > em_ && ends_sentence(upper_text_))) {
            return true;
        }
        // The longest of a few short lines sets the column's edge itself, which proves nothing.
        const bool edge_is_known = upper_.box.width() > running_text * em_ || is_justified || is_running_;
        return !edge_is_known && to_wall > needed + gutter_slack * em_;
    }

    const Plane& plane_;
    const Block& stack_;
    std::size_t index_;
    bool upper_is_first_;
    bool is_running_;
    const Line& upper_;
    const Line& lower_;
    double em_;
    std::u32string upper_text_;
    std::u32string lower_text_;
    bool runs_on_;  ///< The words say that the sentence goes on.
};

}  // namespace

std::vector<Block> cut_into_paragraphs(const Plane& plane, const std::vector<Block>& stacks) {
    std::vector<Block> blocks;
    for (const Block& stack : stacks) {
        const std::vector<bool> running = find_running_text(plane, stack);
        for (std::size_t index = 0, start = 0; index < stack.size(); ++index) {
            if (index == 0 || LineBoundary(plane, stack, start, index, running[index]).is_break()) {
                blocks.emplace_back();
                start = index;
            }
            blocks.back().push_back(stack[index]);
        }
    }
    return blocks;
}

}  // namespace pdftx::layout
