#include "words/prose.hpp"

#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::words {

bool is_letter_or_mark(char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_L_MASK | U_GC_M_MASK)) != 0;
}

double weight_of(UScriptCode script) {
    switch (script) {
        case USCRIPT_HAN:
            return 2.9;
        case USCRIPT_HANGUL:
            return 2.2;
        case USCRIPT_ETHIOPIC:
            return 1.7;
        case USCRIPT_HEBREW:
        case USCRIPT_HIRAGANA:
        case USCRIPT_KATAKANA:
            return 1.3;
        case USCRIPT_ARABIC:
            return 1.15;
        default:
            return 1;
    }
}

UScriptCode script_of(char32_t character) {
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(static_cast<UChar32>(character), &status);
}

std::u32string fold_case(std::u32string text) {
    for (char32_t& character : text) {
        character = u_foldCase(static_cast<UChar32>(character), U_FOLD_CASE_DEFAULT);
    }
    return text;
}

Prose::Prose(const text::Segment& segment) {
    for (const text::Piece& piece : segment.pieces) {
        text += piece.placeholder != 0 ? std::u32string(1, placeholder) : to_utf32(piece.text);
    }
    folded = fold_case(text);
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (!is_letter_or_mark(text[index])) {
            continue;
        }
        const UScriptCode script = script_of(text[index]);
        const bool continues = !words.empty() && words.back().end == index && !is_unspaced(text[index]) &&
                               (script == words.back().script || script == USCRIPT_INHERITED);
        if (!continues) {
            words.push_back({index, index, script});
        }
        const double letter_weight = script == USCRIPT_INHERITED ? 0 : weight_of(script);
        ++words.back().end;
        words.back().weight += letter_weight;
        weight += letter_weight;
    }
}

std::u32string_view Prose::folded_word(const Word& word) const {
    return std::u32string_view(folded).substr(word.begin, word.end - word.begin);
}

std::unordered_set<std::u32string_view> Prose::vocabulary() const {
    std::unordered_set<std::u32string_view> result(words.size());
    for (const Word& word : words) {
        result.insert(folded_word(word));
    }
    return result;
}

double Prose::weight_between(std::size_t begin, std::size_t end) const {
    double sum = 0;
    for (auto word = std::ranges::lower_bound(words, begin, {}, &Word::begin); word != words.end() && word->begin < end;
         ++word) {
        sum += word->weight;
    }
    return sum;
}

}  // namespace pdftx::words
