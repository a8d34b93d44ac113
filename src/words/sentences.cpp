#include "words/sentences.hpp"

#include <unicode/uchar.h>

namespace pdftx::words {

bool is_full_stop(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_S_TERM);
}

std::vector<std::size_t> sentence_starts(const Prose& prose, double least_weight) {
    std::vector<std::size_t> starts;
    std::size_t start = 0;
    double weight = 0;
    for (std::size_t index = 0; index < prose.words.size(); ++index) {
        const Prose::Word& word = prose.words[index];
        start = weight == 0 ? word.begin : start;
        weight += word.weight;
        const bool is_last = index + 1 == prose.words.size();
        const std::size_t next = is_last ? word.end : prose.words[index + 1].begin;
        bool ends = is_last;
        for (std::size_t at = word.end; at < next && !ends; ++at) {
            const bool is_point = prose.at(at) == '.';
            ends = is_full_stop(prose.at(at)) && (!is_point || is_one_of(prose.at(at + 1), U" \u00A0)\"”»\x1A")) &&
                   (!is_point || !u_islower(static_cast<UChar32>(prose.text[next])));
        }
        if (ends && weight >= least_weight) {
            starts.push_back(start);
            weight = 0;
        }
    }
    return starts;
}

}  // namespace pdftx::words
