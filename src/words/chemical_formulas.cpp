#include "words/kept.hpp"

namespace pdftx::words {
namespace {

constexpr std::u32string_view elements =
    U"H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y Zr Nb "
    U"Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au "
    U"Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm";

/// A placeholder after other letters is more likely a footnote mark, as in "WHO¹" or "He²".
constexpr std::u32string_view usual_before_script = U"CO NO SO NH CH PO HCO HNO Ca Mg Fe Cu Zn Cl Mn Pb";

struct Composition {
    int elements = 0;
    bool has_long_symbol = false;
    bool has_count = false;
    bool has_script = false;  ///< A count or charge in characters that only formulas use.
    bool has_inner_placeholder = false;
};

/// Nothing but symbols, counts, charges and brackets, or else no elements.
Composition composition_of(std::u32string_view word) {
    constexpr std::size_t longest_count = 2;
    Composition found;
    for (std::size_t at = 0, length = 1; at < word.size(); at += length, length = 1) {
        const char32_t c = word[at];
        if (is_ascii_capital(c)) {
            length += at + 1 < word.size() && is_ascii_small(word[at + 1]) ? 1 : 0;
            if (!is_listed(word.substr(at, length), elements)) {
                return {};
            }
            found.has_inner_placeholder |= found.elements > 0 && word[at - 1] == placeholder_sign;
            found.has_long_symbol |= length > 1;
            ++found.elements;
        } else if (is_ascii_digit(c)) {
            length = std::min(word.find_first_not_of(U"0123456789", at), word.size()) - at;
            if (length > longest_count || c == U'0' || found.elements == 0) {
                return {};
            }
            found.has_count = true;
        } else if (is_one_of(c, U"₀₁₂₃₄₅₆₇₈₉⁺⁻")) {
            found.has_script = true;
        } else if (!is_one_of(c, U"\uFFFC()[]·+−²³")) {
            return {};
        }
    }
    return found;
}

}  // namespace

bool is_chemical_formula(std::u32string_view word) {
    const Composition found = composition_of(word);
    if (found.elements == 0) {
        return false;
    }
    const std::size_t first = word.find_first_not_of(placeholder_sign);
    const std::u32string_view bare = word.substr(first, word.find_last_not_of(placeholder_sign) + 1 - first);
    const bool is_usual = is_listed(bare.substr(0, bare.find_first_of(U"23456+−²³")), usual_before_script);
    if (found.has_script || found.has_inner_placeholder || (is_usual && (word != bare || found.has_count))) {
        return true;
    }
    // "PCs" and "UFOs" are plurals.
    return found.elements > 1 ? found.has_count || (found.has_long_symbol && !bare.ends_with(U's'))
                              : is_listed(bare, U"O2 O3 N2") || (first > 0 && bare == U"O");
}

}  // namespace pdftx::words
