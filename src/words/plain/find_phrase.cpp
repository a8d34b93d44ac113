#include "words/plain/find_phrase.hpp"

#include <algorithm>
#include <cmath>

namespace pdftx::words::plain {
namespace {

/// Bounds the search in a text without full stops.
constexpr std::size_t longest_sentence = 300;

/// In a phrase this long, a word more or less at one end does not change what is stressed.
constexpr std::size_t long_phrase = 8;

double length_of(const Tokens& tokens, Range range) {
    return static_cast<double>(tokens[range.end - 1].end - tokens[range.begin].begin);
}

bool is_within(double factor, Range phrase, Range found, const Alignment& alignment) {
    if (found.begin >= found.end) {
        return false;
    }
    constexpr double slack = 4;
    const double expected = length_of(alignment.source(), phrase) + slack;
    const double length = (length_of(alignment.reply(), found) / alignment.growth()) + slack;
    return length < factor * expected && expected < factor * length;
}

std::optional<Range> in_quotes(Range phrase, const Alignment& alignment, const FoundQuotes& quotes) {
    const auto found = quotes.contents.find(phrase.begin);
    return found != quotes.contents.end() && is_within(3, phrase, found->second, alignment)
               ? std::optional(found->second)
               : std::nullopt;
}

/// Every word has its partner, and they stand together.
std::optional<Range> word_for_word(Range phrase, const Alignment& alignment) {
    const auto first = alignment.partner_of(phrase.begin);
    for (std::size_t offset = 0; first && offset < phrase.size(); ++offset) {
        if (alignment.partner_of(phrase.begin + offset) != *first + offset) {
            return std::nullopt;
        }
    }
    return first ? std::optional(Range{.begin = *first, .end = *first + phrase.size()}) : std::nullopt;
}

bool are_alike(const Token& one, const Token& other) {
    return one.key == other.key || are_cognates(one, other);
}

/// The only place in the sentence that has the same words or their cognates, in any order.
std::optional<Range> moved(Range phrase, const Alignment& alignment) {
    const Range sentence = alignment.sentence_of(phrase.begin).reply;
    if (phrase.size() > long_phrase || sentence.size() > longest_sentence) {
        return std::nullopt;
    }
    std::optional<Range> found;
    for (std::size_t begin = sentence.begin; begin + phrase.size() <= sentence.end; ++begin) {
        std::vector<Token> left;
        std::copy_n(alignment.reply().begin() + static_cast<std::ptrdiff_t>(begin), phrase.size(),
                    std::back_inserter(left));
        for (std::size_t index = phrase.begin; index < phrase.end; ++index) {
            const auto match = std::ranges::find_if(
                left, [&](const Token& token) { return are_alike(alignment.source()[index], token); });
            if (match == left.end()) {
                break;
            }
            left.erase(match);
        }
        if (left.empty()) {
            if (found) {
                return std::nullopt;
            }
            found = {.begin = begin, .end = begin + phrase.size()};
        }
    }
    return found;
}

struct Edge {
    std::optional<std::size_t> place;  ///< Between the reply's tokens.
    bool is_firm = false;              ///< At punctuation, which words seldom cross.
};

/// `inner` is the phrase's token at the edge, and `outer` its neighbour.
Edge edge_between(std::size_t inner, std::size_t outer, bool is_start, const Alignment& alignment) {
    const Tokens& source = alignment.source();
    if (outer < source.size() && source[outer].is_added) {
        outer = is_start ? outer - 1 : outer + 1;
    }
    const Alignment::Sentence& sentence = alignment.sentence_of(inner);
    if (outer >= source.size() || outer + 1 == sentence.source.begin) {
        return {.place = is_start ? sentence.reply.begin : sentence.reply.end, .is_firm = true};
    }
    const auto outside = alignment.partner_of(outer);
    if (outside && source[outer].is_break()) {
        return {.place = *outside + (is_start ? 1 : 0), .is_firm = true};
    }
    if (!is_start && outer + 1 == source.size() && source[outer].is_break()) {
        return {.place = alignment.reply().size(), .is_firm = true};
    }
    if (const auto inside = alignment.partner_of(inner)) {
        return {.place = *inside + (is_start ? 0 : 1)};
    }
    return outside ? Edge{.place = *outside + (is_start ? 1 : 0)} : Edge{};
}

/// The boundary of the reply's tokens that divides the sentence as `boundary` divides the source's.
std::size_t by_position(std::size_t boundary, const Alignment::Sentence& sentence, const Alignment& alignment) {
    const Tokens& reply = alignment.reply();
    const double share = length_of(alignment.source(), {.begin = sentence.source.begin, .end = boundary}) /
                         length_of(alignment.source(), sentence.source);
    const double wanted =
        static_cast<double>(reply[sentence.reply.begin].begin) + (share * length_of(reply, sentence.reply));
    const auto after = std::ranges::partition_point(
        reply, [&](const Token& token) { return static_cast<double>(token.begin + token.end) / 2 < wanted; });
    return static_cast<std::size_t>(after - reply.begin());
}

std::optional<Range> between_edges(Range phrase, const Alignment& alignment, bool needs_firm_edges) {
    Edge start = edge_between(phrase.begin, phrase.begin - 1, true, alignment);
    Edge end = edge_between(phrase.end - 1, phrase.end, false, alignment);
    const bool is_firm = start.is_firm && end.is_firm;
    if (needs_firm_edges && !is_firm) {
        return std::nullopt;
    }
    const Alignment::Sentence& sentence = alignment.sentence_of(phrase.begin);
    if (phrase.size() >= long_phrase && sentence.reply.size() > 0) {
        if (!start.place && end.is_firm) {
            start.place = by_position(phrase.begin, sentence, alignment);
        } else if (!end.place && start.is_firm) {
            end.place = by_position(phrase.end, sentence, alignment);
        }
    }
    if (!start.place || !end.place) {
        return std::nullopt;
    }
    const Range found{.begin = *start.place, .end = *end.place};
    return is_within(is_firm ? 2.5 : 1.5, phrase, found, alignment) ? std::optional(found) : std::nullopt;
}

}  // namespace

std::optional<Range> find_phrase(Range phrase, const Alignment& alignment, const FoundQuotes& quotes) {
    auto found = in_quotes(phrase, alignment, quotes);
    found = found ? found : between_edges(phrase, alignment, true);
    found = found ? found : word_for_word(phrase, alignment);
    found = found ? found : moved(phrase, alignment);
    return found ? found : between_edges(phrase, alignment, false);
}

}  // namespace pdftx::words::plain
