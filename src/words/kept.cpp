#include "words/kept.hpp"

#include "words/name_parts.hpp"

namespace pdftx::words {
namespace {

/// Most words are plain, and need no closer look.
bool is_plain(std::u32string_view word) {
    return word.empty() || (is_letter(word.front()) && std::ranges::all_of(word.substr(1), is_lower));
}

/// In "GitHub-based" and "CO2/water" only a part is kept.
void add_parts(const Token& token, std::vector<Kept>& kept) {
    for (std::size_t begin = 0, end = 0; begin < token.word.size(); begin = end + 1) {
        end = std::min(token.word.find_first_of(U"-–/'’,;:", begin), token.word.size());
        const std::u32string_view word = token.word.substr(begin, end - begin);
        const Stretch part{token.begin + begin, token.begin + end};
        if (is_chemical_formula(word)) {
            kept.push_back({part, Kept::Kind::formula});
        } else if (is_camel_case(word)) {
            kept.push_back({part, Kept::Kind::identifier});
        }
    }
}

/// "Title I", "Schedule A", "(a)" and "section 104A" hold letters that are also words.
bool is_ordinal_letter(const Token& before, const Token& token) {
    const std::u32string_view word = token.word;
    const bool numbers_item = token.after.starts_with(U')') || (token.begin == 0 && token.after == U".");
    return (is_listed(word, U"A I a") && (numbers_item || (word != U"a" && is_lettered(before)))) ||
           (word.size() > 1 && is_one_of(word.back(), U"AI") &&
            std::ranges::all_of(word.substr(0, word.size() - 1), is_digit));
}

}  // namespace

std::vector<Kept> find_kept(std::u32string_view text, Stretch authors) {
    const std::vector<Token> tokens = tokens_of(text);
    std::vector<Kept> found;
    if (authors.end > authors.begin) {
        found.push_back({authors, Kept::Kind::name});
    }
    for (const Stretch name : find_names(tokens)) {
        found.push_back({name, Kept::Kind::name});
    }
    for (const Stretch unit : find_units(tokens)) {
        found.push_back({unit, Kept::Kind::unit});
    }
    for (const Token& token : tokens) {
        if (is_ordinal_letter(token_at(tokens, &token - tokens.data() - 1), token)) {
            found.push_back({{token.begin, token.end()}, Kept::Kind::identifier});
        }
        if (is_plain(token.word)) {
            continue;
        }
        // A footnote mark is no part of the word.
        const std::u32string_view word = token.word.substr(0, token.word.find_last_not_of(U"\uFFFC.,") + 1);
        if (is_identifier(word) && !is_chemical_formula(word)) {
            found.push_back({{token.begin, token.begin + word.size()}, Kept::Kind::identifier});
        } else {
            add_parts(token, found);
        }
    }

    std::ranges::stable_sort(found, {}, [](const Kept& kept) { return kept.part.begin; });
    std::vector<Kept> apart;
    for (const Kept& kept : found) {
        if (apart.empty() || apart.back().part.end <= kept.part.begin) {
            apart.push_back(kept);
        } else {
            apart.back().part.end = std::max(apart.back().part.end, kept.part.end);
        }
    }
    return apart;
}

}  // namespace pdftx::words
