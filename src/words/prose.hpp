// A segment as the checks read it: characters, words and a length that compares across scripts.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <unicode/uscript.h>

#include "base/unicode.hpp"
#include "text/segment.hpp"

namespace pdftx::words {

struct Prose {
    /// Stands in `text` for a placeholder. It takes one byte of UTF-8, as Protection counts it.
    static constexpr char32_t placeholder = 0x1A;

    /// Letters of one script, with their marks. Each Han or kana character is a word.
    struct Word {
        std::size_t begin = 0;
        std::size_t end = 0;
        UScriptCode script = USCRIPT_COMMON;
        double weight = 0;
    };

    explicit Prose(const text::Segment& segment);

    [[nodiscard]] std::u32string_view folded_word(const Word& word) const;

    /// Views of `folded`.
    [[nodiscard]] std::unordered_set<std::u32string_view> vocabulary() const;

    /// Of the words that begin within these characters.
    [[nodiscard]] double weight_between(std::size_t begin, std::size_t end) const;

    /// A character of `folded`, or 0 beyond either end.
    [[nodiscard]] char32_t at(std::size_t index) const { return index < folded.size() ? folded[index] : 0; }

    std::u32string text;
    std::u32string folded;  ///< In one letter case, and as long as `text`.
    std::vector<Word> words;
    double weight = 0;  ///< About as many letters as English would take.
};

bool is_letter_or_mark(char32_t character);

/// How many English letters a letter of this script is worth.
double weight_of(UScriptCode script);
UScriptCode script_of(char32_t character);

std::u32string fold_case(std::u32string text);

inline bool is_any_of(std::u32string_view word, std::initializer_list<std::u32string_view> set) {
    return std::ranges::find(set, word) != set.end();
}

inline bool is_space(char32_t character) {
    return is_one_of(character, U" \u00A0\u2007\u2009\u202F");
}

}  // namespace pdftx::words
