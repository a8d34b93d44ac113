#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// A wider gap may be a gutter, and is judged later, with its neighbours in view.
constexpr double widest_space = 0.55;
constexpr double widest_code_space = 0.65;

/// Across tags, any space parts two cells.
constexpr double widest_kern = 0.15;

// How far from the baseline a letter may stand and still belong to the line.
constexpr double level = 0.25;
constexpr double script_reach = 0.65;
constexpr double symbol_reach = 0.95;  // Radicals and big operators hang from their origin.

/// A script is at most this much of its text's size. Below the second, it is beside a drop cap or a watermark.
constexpr double largest_script = 0.92;
constexpr double smallest_script = 0.42;

class Stretch {
public:
    explicit Stretch(const Letter& letter) : letters_{letter}, anchor_(letter), x0_(letter.x0), x1_(letter.x1) {}

    [[nodiscard]] bool takes(const Letter& letter) const {
        const double em = std::max(letter.size, anchor_.size);
        const double ratio = std::min(letter.size, anchor_.size) / em;
        const double shift = std::abs(letter.baseline - anchor_.baseline) / em;
        const Letter& last = letters_.back();
        const bool is_code = letter.glyph->font->monospace && last.glyph->font->monospace;
        const double widest = are_tagged_apart(last, letter) ? widest_kern : is_code ? widest_code_space : widest_space;
        if (std::max(letter.x0 - x1_, x0_ - letter.x1) > widest * em) {
            return false;
        }
        if (shift * em < (letter.has_ruby || anchor_.has_ruby ? 2 : 1) * level * std::min(letter.size, anchor_.size)) {
            return true;
        }
        const bool moves_on = letter.x1 > last.x0;
        if ((is_symbol(letter) || is_symbol(anchor_)) && moves_on) {
            return shift < symbol_reach;
        }
        const bool is_script = ratio < largest_script || !is_letter(letter.first);
        const bool is_next_line = letters_.size() > 1 && is_letter(letter.first) && !letter.glyph->font->maths &&
                                  !last.glyph->font->maths && letter.x0 < x0_ + same_edge * em;
        return is_script && !is_next_line && ratio > smallest_script && shift < script_reach;
    }

    void add(const Letter& letter) {
        if (!is_symbol(letter) && (is_symbol(anchor_) || letter.size * largest_script > anchor_.size)) {
            anchor_ = letter;
        }
        x0_ = std::min(x0_, letter.x0);
        x1_ = std::max(x1_, letter.x1);
        letters_.push_back(letter);
    }

    Line finish() { return Line::of(std::move(letters_)); }

private:
    static bool is_symbol(const Letter& letter) {
        return letter.glyph->font->maths && (!is_letter(letter.first) || letter.glyph->font->oversized);
    }

    std::vector<Letter> letters_;
    Letter anchor_;  ///< A letter that stands on the baseline.
    double x0_;
    double x1_;
};

}  // namespace

void join_letters(Plane& plane) {
    std::vector<Line> lines;
    for (auto letter = plane.letters.begin(); letter != plane.letters.end();) {
        Stretch stretch(*letter);
        for (++letter; letter != plane.letters.end() && stretch.takes(*letter); ++letter) {
            stretch.add(*letter);
        }
        lines.push_back(stretch.finish());
    }
    plane.letters = {};
    plane.set_lines(std::move(lines));
}

}  // namespace pdftx::layout
