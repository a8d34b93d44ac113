#pragma once

#include <map>
#include <optional>
#include <string>

#include <unicode/locid.h>

#include "words/prose.hpp"

namespace pdftx::words {

/// How a language writes numbers in digits: its decimal sign, and the words that multiply them.
class NumberStyle {
public:
    explicit NumberStyle(const icu::Locale& locale);

    struct Multiplier {
        int exponent = 0;
        std::size_t end = 0;
        bool is_ambiguous = false;  ///< "5 m" may be metres.
    };

    /// The one word that begins here: "million", "Mrd", "万".
    [[nodiscard]] std::optional<Multiplier> word_at(const Prose& prose, std::size_t at) const;

    /// All that multiplies a number which ends here: " mil millones", "千万".
    [[nodiscard]] std::optional<Multiplier> multiplier_after(const Prose& prose, std::size_t end) const;

    [[nodiscard]] bool has_decimal_comma() const { return has_decimal_comma_; }
    [[nodiscard]] const icu::Locale& locale() const { return locale_; }

private:
    icu::Locale locale_;
    bool has_decimal_comma_ = false;
    std::map<std::u32string, int, std::less<>> exponents_;
};

/// In one letter case, and without soft hyphens and direction marks.
std::u32string folded_spelling(const icu::UnicodeString& text);

}  // namespace pdftx::words
