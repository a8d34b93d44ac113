#include "words/name_parts.hpp"

namespace pdftx::words {
namespace {

constexpr std::u32string_view abbreviations =
    U"U.S U.S.A U.S.C U.K U.N E.U P.O D.C N.Y A.M P.M B.C A.D N.B P.S C.F.R S.A B.A B.S M.A M.S M.D N.A I.D E.O P.L";

/// After a capital and a full stop, these start the next sentence.
constexpr std::u32string_view openers =
    U"The This That These Those There Then Thus They Their It Its In If Is On Of Or At As An And Any All Also Although "
    U"After Are Because Before Both But By Each Every For From Here Hence However How No Not Note Now Our One Other "
    U"Otherwise Please See She Since So Some Such To Use Using We What When Where Which While Who Why With You Your "
    U"Let Given First Second Finally Next Therefore Moreover Furthermore Similarly Do Enter Most Many Only "
    U"Der Die Das Ein Eine Es Sie Wir Dann Sei Ist Im Le La Les Un Une Il Elle Nous Dans Pour El Los Las En Por";

/// These are told apart by a letter, which is then no initial.
constexpr std::u32string_view lettered =
    U"Appendix Annex Attachment Exhibit Schedule Form Part Subpart Section Chapter Title Article Volume Book Table "
    U"Figure Fig Panel Column Row Line Item Box Step Phase Stage Level Grade Class Type Group Category Option Plan "
    U"Model Series Case Example Method Theorem Lemma Vitamin Hepatitis Zone Area Building Block Unit Room Site Point "
    U"Version Regulation Rule Circular Medicare War Anhang Anlage Teil Abschnitt Kapitel Tabelle Abbildung Annexe "
    U"Partie Anexo Parte Apéndice Приложение";

}  // namespace

bool is_initials(const Token& token) {
    constexpr std::size_t longest = 7;
    const std::u32string_view word = token.word;
    if (word.empty() || word.size() > longest || !token.after.starts_with(U'.') || !is_upper(word.back())) {
        return false;
    }
    for (std::size_t at = 0; at < word.size(); ++at) {
        const bool is_lone_capital = is_upper(word[at]) && (at == 0 || is_one_of(word[at - 1], U".-"));
        if (!is_lone_capital && (at == 0 || !is_one_of(word[at], U".-"))) {
            return false;
        }
    }
    return word.size() == 1 || !is_listed(word, abbreviations);
}

std::u32string_view name_in(const Token& token) {
    std::u32string_view word = token.word.substr(0, token.word.find_last_not_of(U"\uFFFC,*†‡0123456789") + 1);
    word.remove_suffix(word.ends_with(U"'s") || word.ends_with(U"’s") ? 2 : 0);
    const auto belongs = [](char32_t c) { return is_letter(c) || is_one_of(c, U"-'’"); };
    const bool is_name = word.size() > 1 && is_upper(word.front()) && is_lower(word.back()) &&
                         std::ranges::all_of(word, belongs) && !is_listed(word, openers) && !is_listed(word, lettered);
    return is_name ? word : U"";
}

bool is_lettered(const Token& token) {
    std::u32string word(token.word);
    for (std::size_t at = 1; at < word.size(); ++at) {
        word[at] = is_ascii_capital(word[at]) ? word[at] | U' ' : word[at];
    }
    return token.after.empty() && is_listed(word, lettered);
}

bool is_particle(const Token& token) {
    return token.after.empty() && is_listed(token.word, U"van von der den de del della di da dos du la le ter bin al");
}

}  // namespace pdftx::words
