#include "review/terms.hpp"

#include <algorithm>
#include <memory>

#include <unicode/brkiter.h>

#include "base/unicode.hpp"
#include "words/tokens.hpp"

namespace pdftx::review {
namespace {

constexpr std::size_t most_words = 3;
constexpr std::size_t fewest_uses = 3;
constexpr std::size_t most_terms = 300;
constexpr std::size_t example_reach = 60;

/// Past this many candidates, those seen only once are forgotten.
constexpr std::size_t most_candidates = 2'000'000;

constexpr std::u32string_view articles =
    U"the a an each every this these its their your our any der die das den dem des ein eine einen einem einer le la "
    U"les "
    U"un une du el los las una del il lo gli o os het";

constexpr std::u32string_view function_words =
    U"about above after again against all also although always among and another are because been before being below "
    U"between both but can cannot could does done down during either etc even few first following for from further "
    U"given "
    U"had has have having her here him his how however into is it just last least less like made make makes many may "
    U"more "
    U"most much must need needs neither new next nor not now off often once one only other others out over own per "
    U"same "
    U"second see several shall she should show shown shows since some still such than that them then there therefore "
    U"they "
    U"third those three through thus too two under unless until upon use used uses using very via was way well were "
    U"what "
    U"when where whether which while who whose why will with within without would yet you "
    U"aber als auch auf aus bei durch für ist mit nach nicht oder sich sind über und von werden wird zum zur "
    U"aux avec dans est par pas pour que qui sont sur como con más para por son sus";

struct Word {
    std::size_t begin = 0;
    std::size_t end = 0;
};

bool is_abbreviation(std::u32string_view word) {
    constexpr std::size_t longest = 6;
    return word.size() >= 2 && word.size() <= longest && is_upper(word[0]) && std::ranges::none_of(word, is_lower) &&
           word.find_first_not_of(U"IVX") != std::u32string_view::npos;
}

/// ICU also parts the words of scripts without spaces. A hyphen joins two.
std::vector<Word> words_in(const std::u32string& text) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> breaker(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    const auto units = icu::UnicodeString::fromUTF8(to_utf8(text));
    breaker->setText(units);
    std::vector<Word> words;
    std::size_t at = 0;
    for (int begin = breaker->first(), end = breaker->next(); end != icu::BreakIterator::DONE;
         begin = end, end = breaker->next()) {
        const std::size_t next = at + units.countChar32(begin, end - begin);
        if (is_letter(text[at]) && !words.empty() && words.back().end + 1 == at && text[at - 1] == U'-') {
            words.back().end = next;
        } else if (is_letter(text[at])) {
            words.push_back({at, next});
        }
        at = next;
    }
    return words;
}

bool carries_meaning(std::u32string_view word) {
    const std::u32string lower = in_lower_case(word);
    const bool is_long = word.size() >= (is_unspaced(word[0]) || is_abbreviation(word) ? 2 : 3);
    const bool is_particle = word.front() >= U'ぁ' && word.front() <= U'ゖ';
    const bool is_small_word = word.size() == 2 && words::is_listed(lower, U"of to in on or as at be by is it if no");
    return is_long && !is_particle && !is_small_word && !words::is_listed(lower, articles) &&
           !words::is_listed(lower, function_words);
}

}  // namespace

void TermCounter::count(std::u32string_view sentence, std::size_t begin, std::size_t end, std::size_t word_count,
                        bool follows_article) {
    const std::u32string_view term = sentence.substr(begin, end - begin);
    Tally& tally =
        tallies_[to_utf8(word_count == 1 && is_abbreviation(term) ? std::u32string(term) : in_lower_case(term))];
    // A capital may be only the sentence's or the heading's.
    const std::u32string known = to_utf32(tally.text);
    if (known.empty() || std::ranges::count_if(term, is_upper) < std::ranges::count_if(known, is_upper)) {
        tally.text = to_utf8(term);
    }
    if (++tally.count >= fewest_uses && tally.example.size() < example_reach) {
        const std::size_t from =
            begin < example_reach ? 0 : std::min(sentence.find(U' ', begin - example_reach) + 1, begin);
        const std::size_t to = std::min(sentence.find(U' ', end + example_reach), end + 2 * example_reach);
        tally.example =
            (from > 0 ? "…" : "") + to_utf8(sentence.substr(from, to - from)) + (to < sentence.size() ? "…" : "");
    }
    tally.word_count = word_count;
    tally.after_article += follows_article ? 1 : 0;
}

void TermCounter::add(const text::Segment& paragraph) {
    std::u32string text;
    for (const text::Piece& piece : paragraph.pieces) {
        text += piece.placeholder != 0 ? U"…" : to_utf32(piece.text);
    }
    const std::u32string_view all = text;
    const std::vector<Word> words = words_in(text);
    const auto spelling = [&](std::size_t index) {
        return all.substr(words[index].begin, words[index].end - words[index].begin);
    };
    const auto follows = [&](std::size_t index) {
        return index > 0 &&
               all.substr(words[index - 1].end, words[index].begin - words[index - 1].end).find_first_not_of(U' ') ==
                   std::u32string_view::npos;
    };
    const bool is_in_capitals = std::ranges::none_of(text, is_lower) && words.size() > 1;
    for (std::size_t first = 0; first < words.size(); ++first) {
        // Scripts beyond Latin mostly have no articles.
        const bool is_introduced = spelling(first)[0] > 0x24F ||
                                   (is_abbreviation(spelling(first)) && !is_in_capitals) ||
                                   (follows(first) && words::is_listed(in_lower_case(spelling(first - 1)), articles));
        for (std::size_t last = first; last < std::min(first + most_words, words.size()) &&
                                       carries_meaning(spelling(last)) && (last == first || follows(last));
             ++last) {
            count(all, words[first].begin, words[last].end, last - first + 1, is_introduced);
        }
    }
    if (tallies_.size() > most_candidates) {
        std::erase_if(tallies_, [](const auto& entry) { return entry.second.count == 1; });
    }
}

std::vector<RecurringTerm> TermCounter::terms() const {
    std::vector<const Tally*> frequent;
    for (const auto& [key, tally] : tallies_) {
        if (tally.count >= fewest_uses && tally.after_article * (tally.word_count == 1 ? 4 : 10) >= tally.count) {
            frequent.push_back(&tally);
        }
    }
    // Longer terms come first among equals, so that their parts can be told.
    const auto weight = [](const Tally* tally) { return std::pair(tally->count * tally->word_count, tally->text); };
    std::ranges::sort(frequent, std::greater{}, weight);
    frequent.resize(std::min(frequent.size(), 4 * most_terms));
    std::vector<std::u32string> spellings;
    for (const Tally* tally : frequent) {
        spellings.push_back(in_lower_case(to_utf32(tally->text)));
    }
    std::vector<RecurringTerm> terms;
    for (std::size_t index = 0; index < frequent.size() && terms.size() < most_terms; ++index) {
        bool is_a_part = false;
        for (std::size_t other = 0; other < frequent.size(); ++other) {
            is_a_part |= frequent[other]->word_count > frequent[index]->word_count &&
                         5 * frequent[other]->count >= 4 * frequent[index]->count &&
                         spellings[other].find(spellings[index]) != std::u32string::npos;
        }
        if (!is_a_part || is_abbreviation(to_utf32(frequent[index]->text))) {
            terms.push_back(static_cast<const RecurringTerm&>(*frequent[index]));
        }
    }
    return terms;
}

}  // namespace pdftx::review
