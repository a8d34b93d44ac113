#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// With less prose than this among its maths, a block is a display formula, and "if" or "sim" is part of it.
constexpr double least_prose = 0.3;
constexpr int fewest_words_among_maths = 3;

}  // namespace

bool has_prose(const Plane& plane, const Block& block) {
    int words = 0;
    double prose = 0;
    double maths = 0;
    double unreadable = 0;
    bool stands_free = false;  // A word with a space on either side is no function's name.
    for (const std::uint32_t number : block) {
        const std::vector<Letter>& letters = plane.lines[number].letters;
        std::size_t run = 0;
        for (std::size_t index = 0; index < letters.size(); ++index) {
            const Letter& letter = letters[index];
            const bool is_prose = letter.kind == Letter::Kind::text && is_letter(letter.first);
            run = is_prose ? (letter.starts_word ? 0 : run) + letter.glyph->text.size() : 0;
            words += run == 2 || (is_prose && is_unspaced(letter.first)) ? 1 : 0;
            prose += is_prose ? 1 : 0;
            maths += letter.kind == Letter::Kind::inset && !letter.glyph->font->monospace ? 1 : 0;
            unreadable += letter.first == 0 && !letter.glyph->font->maths ? 1 : 0;
            stands_free |= run >= 4 && (index + 1 == letters.size() || letters[index + 1].starts_word);
        }
    }
    const bool is_formula = prose < least_prose * (prose + maths) && words < fewest_words_among_maths && !stands_free;
    return words > 0 && !is_formula && unreadable < prose;
}

}  // namespace pdftx::layout
