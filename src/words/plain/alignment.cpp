#include "words/plain/alignment.hpp"

#include <algorithm>
#include <cmath>

namespace pdftx::words::plain {
namespace {

// These three bound the work for each token.
constexpr std::size_t reach_in_tokens = 80;
constexpr std::size_t candidates_per_token = 6;
constexpr std::size_t links_looked_back = 96;

/// A pair of tokens that may answer each other, and the best chain of pairs that ends with it.
struct Link {
    std::size_t source = 0;
    std::size_t reply = 0;
    double source_place = 0;  ///< Both in the source's characters.
    double reply_place = 0;
    double score = 0;
    std::optional<std::size_t> previous;
};

/// How much a pair says, or 0. Commas and short words are often alike by chance.
double evidence(const Token& one, const Token& other) {
    if (one.key != other.key) {
        if (one.kind == Token::Kind::stop && other.kind == Token::Kind::stop) {
            return 2;
        }
        return are_cognates(one, other) ? 2 : 0;
    }
    switch (one.kind) {
        case Token::Kind::placeholder:
            return 3;
        case Token::Kind::word:
            return one.key.size() > 3 || is_digit(one.key.front()) ? 3 : 0.5;
        case Token::Kind::stop:
            return other.kind == Token::Kind::stop ? 4 : 2;
        case Token::Kind::pause:
            return one.key == U"," ? 1 : 2.5;
        default:
            return one.kind == other.kind ? 1 : 0;
    }
}

/// The lengths of a text and its translation differ by about the root of their size.
double strain(const Link& from, const Link& to) {
    const double source = to.source_place - from.source_place;
    const double reply = to.reply_place - from.reply_place;
    return 0.6 * std::abs(source - reply) / std::sqrt(source + reply + 10);
}

std::vector<Link> candidates_for(std::size_t index, const Token& token, const Tokens& reply, double growth) {
    const auto place = static_cast<double>(token.begin);
    const auto middle = static_cast<std::size_t>(
        std::ranges::lower_bound(reply, static_cast<std::size_t>(place * growth), {}, &Token::begin) - reply.begin());
    std::vector<Link> links;
    const std::size_t end = std::min(reply.size(), middle + reach_in_tokens);
    for (std::size_t other = middle - std::min(middle, reach_in_tokens); other < end; ++other) {
        if (const double score = evidence(token, reply[other]); score > 0) {
            links.push_back({.source = index,
                             .reply = other,
                             .source_place = place,
                             .reply_place = static_cast<double>(reply[other].begin) / growth,
                             .score = score,
                             .previous = {}});
        }
    }
    std::ranges::stable_sort(links, {}, [&](const Link& link) { return std::abs(link.reply_place - place); });
    links.resize(std::min(links.size(), candidates_per_token));
    return links;
}

void extend_best_chain(const std::vector<Link>& links, Link& link) {
    double best = -strain({}, link);
    for (std::size_t index = links.size() - std::min(links.size(), links_looked_back); index < links.size(); ++index) {
        const Link& before = links[index];
        if (before.source < link.source && before.reply < link.reply && before.score - strain(before, link) > best) {
            best = before.score - strain(before, link);
            link.previous = index;
        }
    }
    link.score += best;
}

/// A sentence takes the closing marks that touch its stop.
std::size_t end_of_sentence(const Tokens& tokens, std::size_t stop) {
    std::size_t end = stop + 1;
    while (end < tokens.size() && tokens[end].begin == tokens[end - 1].end &&
           (tokens[end].kind == Token::Kind::quote || tokens[end].key == U")") &&
           (end + 1 == tokens.size() || tokens[end + 1].begin > tokens[end].end)) {
        ++end;
    }
    return end;
}

}  // namespace

Alignment::Alignment(const Text& source, const Text& reply)
    : source_(tokens_of(source)),
      reply_(tokens_of(reply)),
      growth_(static_cast<double>(reply.size() + 1) / static_cast<double>(source.size() + 1)),
      partners_(source_.size()) {
    std::vector<Link> links;
    for (std::size_t index = 0; index < source_.size(); ++index) {
        for (Link& link : candidates_for(index, source_[index], reply_, growth_)) {
            extend_best_chain(links, link);
            links.push_back(link);
        }
    }
    const auto end = static_cast<double>(source.size() + 1);
    Link last{
        .source = source_.size(), .reply = reply_.size(), .source_place = end, .reply_place = end, .previous = {}};
    extend_best_chain(links, last);
    for (auto index = last.previous; index; index = links[*index].previous) {
        partners_[links[*index].source] = links[*index].reply;
    }

    Sentence open;
    for (std::size_t index = 0; index < source_.size(); ++index) {
        const auto partner = partners_[index];
        if (partner && source_[index].kind == Token::Kind::stop && reply_[*partner].kind == Token::Kind::stop) {
            open.source.end = end_of_sentence(source_, index);
            open.reply.end = end_of_sentence(reply_, *partner);
            sentences_.push_back(open);
            open.source.begin = open.source.end;
            open.reply.begin = open.reply.end;
        }
    }
    open.source.end = source_.size();
    open.reply.end = reply_.size();
    sentences_.push_back(open);
}

const Alignment::Sentence& Alignment::sentence_of(std::size_t token) const {
    return *std::ranges::upper_bound(sentences_, token, {}, [](const Sentence& one) { return one.source.end; });
}

}  // namespace pdftx::words::plain
