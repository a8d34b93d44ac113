#include "layout/line_boundary.hpp"

#include "layout/characters.hpp"
#include "layout/rows.hpp"
#include "layout/walls.hpp"

namespace pdftx::layout {
namespace {

/// Lines further apart than this, relative to the leading around them, start a new paragraph.
constexpr double paragraph_gap = 1.17;

/// Tall formulas push lines apart, so a sentence that runs on is allowed this much.
constexpr double run_on_gap = 1.6;

constexpr double smallest_indent = 0.6;
constexpr double smallest_display_indent = 2.2;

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

/// A heading of a column has no more lines than this, and its first figure is no further below it.
constexpr std::size_t tallest_heading = 6;
constexpr double heading_reach = 10;

/// Other text that starts at the same edge shows the measure this far up and down.
constexpr double measure_reach = 12;

constexpr int any_number = std::numeric_limits<int>::max();

/// A formula may stand before the first word.
bool opens_mid_sentence(const Line& line) {
    const auto word = std::ranges::find_if(line.letters, [](const Letter& letter) {
        return letter.kind == Letter::Kind::text && !is_one_of(letter.first, U",;");
    });
    const bool has_prefix = word != line.letters.begin();
    return word != line.letters.end() && (!has_prefix || line.letters[0].kind == Letter::Kind::inset) &&
           starts_mid_sentence(text_of({word, line.letters.end()}));
}

/// Several words, all in a fixed-pitch font.
bool is_command(const Line& line) {
    return line.first_word().size() < line.letters.size() && std::ranges::all_of(
                                                                 line.letters,
                                                                 [](const Letter& letter) {
                                                                     return letter.kind == Letter::Kind::inset &&
                                                                            letter.glyph->font->monospace;
                                                                 });
}

/// The question whether a paragraph ends between two lines of a stack.
class LineBoundary {
public:
    LineBoundary(const Plane& plane, const Block& stack, std::size_t start, std::size_t index)
        : plane_(plane),
          stack_(stack),
          index_(index),
          upper_is_first_(index == start + 1),
          upper_(line(index - 1)),
          lower_(line(index)),
          is_running_(lower_.is_running),
          em_(upper_.size),
          upper_text_(upper_.text()),
          lower_text_(lower_.text()),
          is_hanging_(is_left_hanging(upper_text_)),
          // The items of a list are alike, so in one that is all in lower case a small letter says nothing.
          is_in_lower_case_(!is_running_ && opens_mid_sentence(line(start))) {
        runs_on_ = !ends_sentence(upper_text_) && (is_hanging_ || opens_mid_sentence(lower_) || adds_unit());
    }

    [[nodiscard]] Boundary judge() const {
        const std::string_view reason = reason_to_part();
        if (!reason.empty()) {
            return {.rule = reason};
        }
        const bool is_evidence = runs_on_ && (is_hanging_ || !is_in_lower_case_);
        return {.is_break = false,
                .rule = tags_agree().value_or(false) ? "same tag"
                        : is_evidence                ? "sentence runs on"
                                                     : "next word would not fit",
                .outweighs = (is_evidence && (is_hanging_ || is_running_)) || is_column_heading()
                                 ? any_number
                                 : (is_evidence ? 2 : 0),
                .is_unsure = is_hanging_ && is_narrow() && !tags_agree() && have_own_figures()};
    }

private:
    /// Empty if there is none.
    [[nodiscard]] std::string_view reason_to_part() const {
        if (lower_.follows_marker || opens_item()) {
            return "list item";
        }
        if (!upper_.leader.empty() || heads_rows()) {
            return "leader";
        }
        if (is_wide_apart()) {
            return "wider leading";
        }
        if (are_table_rows()) {
            return "each line has its figures";
        }
        if (are_parallel()) {
            return "each line opens with a figure";
        }
        if (heads_group()) {
            return "a group of rows starts";
        }
        if (is_displayed(upper_) || is_displayed(lower_)) {
            return "displayed formula";
        }
        const std::string_view would_fit = "next word would fit";
        if (const auto together = tags_agree()) {
            return *together ? (!runs_on_ && !is_title() && ends_early() ? would_fit : "")
                             : (!runs_on_ || ends_early() ? "another tag" : "");
        }
        if (runs_on_) {
            const bool is_meant = is_in_lower_case_ ? ends_early() && fits_wider_measure()
                                                    : upper_.box.width() < lower_.box.width() / 2 && ends_early();
            // A folder's name ends in a slash too.
            const bool ends_in_path =
                upper_text_.ends_with(U'/') && is_upper(lower_text_[0]) && !is_narrow() && ends_early();
            return ends_in_path || (!is_hanging_ && is_meant && !is_column_heading()) ? would_fit : "";
        }
        if (is_command(upper_) || is_command(lower_)) {
            return "line of code";
        }
        if (changes_style()) {
            return "another style";
        }
        if (changes_indent()) {
            return "another indent";
        }
        return is_title() ? "" : ends_early() ? would_fit : are_list_of_cells() ? "each line has its neighbours" : "";
    }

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
        const std::u32string word = text_of(lower_.first_word());
        const bool ends_item = ends_sentence(upper_text_) || is_one_of(upper_text_.back(), U";—") ||
                               upper_text_.ends_with(U"--") || upper_text_.ends_with(U"; and") ||
                               upper_text_.ends_with(U"; or");
        const bool is_note = word.size() < 3 && is_one_of(word[0], U"*†‡") && !lower_.letters[0].glyph->font->maths &&
                             !lower_.letters[0].glyph->font->monospace && !is_running_;
        return lower_.first_word().size() < lower_.letters.size() && ((is_enumerator(word) && ends_item) || is_note);
    }

    [[nodiscard]] bool has_figure(const Line& row) const {
        return std::ranges::any_of(row_beside(plane_, row), [&](const Line* cell) {
            return cell->box.x0 > row.box.x0
                       ? is_figure(*cell)
                       : (!runs_on_ || is_in_lower_case_ || !is_near(upper_.box.x0, lower_.box.x0)) &&
                             is_row_label(cell->text());
        });
    }

    [[nodiscard]] bool have_own_figures() const { return has_figure(upper_) && has_figure(lower_); }

    /// Beside running text, figures are line numbers.
    [[nodiscard]] bool are_table_rows() const {
        const bool goes_on =
            is_hanging_ ||
            (runs_on_ && ((!is_narrow() && is_near(upper_.box.x0, lower_.box.x0)) || lower_text_.starts_with(U'(')));
        return !is_running_ && !goes_on && have_own_figures();
    }

    /// As the entries of a legend do.
    [[nodiscard]] bool are_parallel() const {
        const auto opens_with_figure = [](const Line& row) {
            const auto word = row.first_word();
            return word.size() < row.letters.size() && word[0].kind == Letter::Kind::literal;
        };
        return is_narrow() && !is_hanging_ && opens_with_figure(upper_) && opens_with_figure(lower_) &&
               !is_column_heading();
    }

    /// A label over a group of rows, which are set in under it.
    [[nodiscard]] bool heads_group() const {
        const bool is_set_in = lower_.box.x0 > upper_.box.x0 + same_edge * em_ && !is_centred();
        const bool leads_in = upper_text_.ends_with(U':');
        const bool is_formula = lower_.letters[0].kind == Letter::Kind::inset && !is_hanging_;
        return !is_running_ && (!runs_on_ || is_formula) &&
               ((leads_in && is_narrow()) || ((is_set_in || leads_in) && has_figure(lower_)));
    }

    /// As "(in tonnes)" does under a heading.
    [[nodiscard]] bool adds_unit() const {
        return is_narrow() && lower_text_.starts_with(U'(') && lower_text_.ends_with(U')') && is_column_heading();
    }

    /// The words over a column of figures are one heading, however they are broken.
    [[nodiscard]] bool is_column_heading() const {
        if (!is_narrow() || index_ >= tallest_heading || is_figure(lower_) || has_figure(lower_)) {
            return false;
        }
        const Rect below{lower_.box.x0, lower_.baseline + em_, lower_.box.x1, lower_.baseline + heading_reach * em_};
        Block under = plane_.line_index.touching(below);
        const auto is_own = [&](std::uint32_t number) {
            const Line& other = plane_.lines[number];
            return !is_figure(other) && (std::ranges::count(stack_, number) > 0 || other.letters[0].first == U'(');
        };
        std::erase_if(under, is_own);
        const auto baseline = [&](std::uint32_t number) { return plane_.lines[number].baseline; };
        return !under.empty() && is_figure(plane_.lines[std::ranges::min(under, {}, baseline)]);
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
        return !is_boxed && has_neighbour(upper_) && has_neighbour(lower_) && !is_column_heading();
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

    /// A number is often tied to the word after it.
    [[nodiscard]] double width_of_next_word() const {
        const auto word = lower_.first_word();
        auto end = lower_.letters.begin() + std::ssize(word);
        if (end != lower_.letters.end() && is_digit(word.back().first) && is_running_) {
            end = std::find_if(end + 1, lower_.letters.end(), [](const Letter& letter) { return letter.starts_word; });
        }
        return (end - 1)->x1 - word.front().x0;
    }

    /// Whether other text from the same edge runs on far enough to show that the column had room for the next word.
    [[nodiscard]] bool fits_wider_measure() const {
        const double end = upper_.box.x1 + width_of_next_word() + space_slack * em_;
        const Rect edge{end, upper_.baseline - measure_reach * em_, end, upper_.baseline + measure_reach * em_};
        const Rect above = upper_.box.grown(0, static_cast<double>(index_ + 1) * leading_above(index_));
        const auto leads_in = [&](std::uint32_t number) {
            return plane_.lines[number].baseline < upper_.baseline && plane_.lines[number].letters.back().first == U':';
        };
        return std::ranges::any_of(plane_.line_index.touching(above), leads_in) ||
               std::ranges::any_of(plane_.line_index.touching(edge), [&](std::uint32_t number) {
                   const Line& other = plane_.lines[number];
                   return same_size(other.size, em_) && is_near(other.box.x0, upper_.box.x0);
               });
    }

    /// A column of a table is as narrow as its neighbours make it in any of the rows nearby.
    [[nodiscard]] Walls walls_of_column() const {
        Walls walls = find_walls(plane_, upper_.box);
        if (is_narrow()) {
            const Walls outer = find_walls(plane_, column());
            walls.left = outer.left.x > walls.left.x ? outer.left : walls.left;
            walls.right = outer.right.x < walls.right.x ? outer.right : walls.right;
        }
        return walls;
    }

    /// The one test for a line's end: if the lower line's first word would have fitted, the break was meant.
    [[nodiscard]] bool ends_early() const {
        const double needed = width_of_next_word();
        const Rect known = column();
        const bool grows_both_ways = is_centred() || (is_near(upper_.box.x1, lower_.box.x1) && is_narrow());
        const double unused = grows_both_ways ? known.width() - upper_.box.width() : known.x1 - upper_.box.x1;
        const Walls walls = walls_of_column();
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
        return !edge_is_known && to_wall > needed + gutter_slack * em_ && !is_column_heading();
    }

    const Plane& plane_;
    const Block& stack_;
    std::size_t index_;
    bool upper_is_first_;
    const Line& upper_;
    const Line& lower_;
    bool is_running_;
    double em_;
    std::u32string upper_text_;
    std::u32string lower_text_;
    bool is_hanging_;
    bool is_in_lower_case_;
    bool runs_on_ = false;
};

}  // namespace

Boundary judge_boundary(const Plane& plane, const Block& stack, std::size_t start, std::size_t index) {
    return LineBoundary(plane, stack, start, index).judge();
}

}  // namespace pdftx::layout
