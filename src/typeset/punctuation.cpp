#include "typeset/punctuation.hpp"

#include <array>
#include <optional>

#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::typeset {
namespace {

bool is_wide_punctuation(char32_t character) {
    return is_unspaced(character) && u_ispunct(static_cast<UChar32>(character)) != 0;
}

bool is_narrow_letter(char32_t character) {
    return !is_unspaced(character) && u_isalpha(static_cast<UChar32>(character)) != 0;
}

}  // namespace

std::vector<bool> find_strays(std::u32string_view text, bool is_unspaced_language) {
    std::vector<bool> strays(text.size());
    const std::vector<bool> wide = is_unspaced_language ? find_wide_forms(text) : strays;
    const auto is_mark = [&](std::size_t index) { return wide[index] || is_wide_punctuation(text[index]); };
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != U' ' || index == 0) {
            strays[index] = text[index] == U'\u00AD';
        } else if (text[index - 1] == U' ') {
            strays[index] = true;
        } else if (const std::size_t next = text.find_first_not_of(U' ', index);
                   is_unspaced_language && next < text.size()) {
            strays[index] =
                (is_unspaced(text[index - 1]) && is_unspaced(text[next])) || is_mark(index - 1) || is_mark(next);
        }
    }
    return strays;
}

std::vector<bool> find_wide_forms(std::u32string_view text) {
    std::vector<bool> wide(text.size());
    std::array<std::optional<std::size_t>, 2> open;  // A double quote and a single one.
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char32_t own = text[index];
        const char32_t before = index > 0 ? text[index - 1] : U' ';
        const char32_t after = index + 1 < text.size() ? text[index + 1] : U' ';
        if (own == U'…' || own == U'—') {
            wide[index] = before == own || after == own || is_unspaced(before) || is_unspaced(after);
        } else if (own == U'“' || own == U'‘') {
            wide[index] = !is_narrow_letter(before) && !is_narrow_letter(after);
            open[own == U'‘' ? 1 : 0] = index;
        } else if (own == U'”' || (own == U'’' && !(is_narrow_letter(before) && is_narrow_letter(after)))) {
            wide[index] = !is_narrow_letter(before) && !is_narrow_letter(after);
            // The two quotes of a pair must look alike.
            if (auto& partner = open[own == U'’' ? 1 : 0]) {
                const bool both = wide[index] && wide[*partner];
                wide[index] = both;
                wide[*partner] = both;
                partner.reset();
            }
        }
    }
    return wide;
}

}  // namespace pdftx::typeset
