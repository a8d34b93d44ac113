#include "words/plain/quotes.hpp"

#include <algorithm>

#include "words/plain/phrases.hpp"

namespace pdftx::words::plain {
namespace {

/// More is a clause, which quotes would turn into direct speech.
constexpr std::size_t most_quoted_tokens = 12;

/// Such as 2019a or LibreOffice.
bool stays_unchanged(const Text& text, const Token& token) {
    bool has_small_letter = false;
    for (std::size_t index = token.begin; index < token.end; ++index) {
        const char32_t code = text[index].code;
        if (is_digit(code) || (has_small_letter && is_upper(code))) {
            return true;
        }
        has_small_letter = has_small_letter || !is_upper(code);
    }
    return token.kind != Token::Kind::word;
}

bool needs_quotes(const Text& text, const Tokens& tokens, Range phrase) {
    const bool is_set_off = (phrase.begin == 0 || tokens[phrase.begin - 1].is_break()) &&
                            (phrase.end == tokens.size() || tokens[phrase.end].is_break());
    if (is_set_off || phrase.size() > most_quoted_tokens) {
        return false;
    }
    for (std::size_t index = phrase.begin; index < phrase.end; ++index) {
        if (!stays_unchanged(text, tokens[index])) {
            return true;
        }
    }
    return false;
}

/// For each token: whether its sentence has quotes of its own, which ours could be confused with.
std::vector<bool> beside_quotes(const Tokens& tokens) {
    std::vector<bool> result;
    bool has_quote = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        has_quote = has_quote || tokens[index].kind == Token::Kind::quote;
        if (tokens[index].kind == Token::Kind::stop || index + 1 == tokens.size()) {
            result.resize(index + 1, has_quote);
            has_quote = false;
        }
    }
    return result;
}

std::vector<std::size_t> quotes_in(const Tokens& tokens, Range range) {
    std::vector<std::size_t> quotes;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        if (tokens[index].kind == Token::Kind::quote) {
            quotes.push_back(index);
        }
    }
    return quotes;
}

}  // namespace

Text with_quotes(const Text& source) {
    const Tokens tokens = tokens_of(source);
    const std::vector<bool> is_beside_quotes = beside_quotes(tokens);
    Text result;
    auto copied = source.begin();
    const auto put_mark_at = [&](std::size_t index) {
        const auto place = source.begin() + static_cast<std::ptrdiff_t>(index);
        result.insert(result.end(), copied, place);
        result.push_back({.code = U'"', .is_added = true});
        copied = place;
    };
    for (const Range phrase : styled_phrases(source, tokens)) {
        if (!is_beside_quotes[phrase.begin] && needs_quotes(source, tokens, phrase)) {
            put_mark_at(tokens[phrase.begin].begin);
            put_mark_at(tokens[phrase.end - 1].end);
        }
    }
    result.insert(result.end(), copied, source.end());
    return result;
}

FoundQuotes find_quotes(const Alignment& alignment) {
    FoundQuotes found;
    const auto is_added = [&](std::size_t index) { return alignment.source()[index].is_added; };
    for (const Alignment::Sentence& sentence : alignment.sentences()) {
        const auto sent = quotes_in(alignment.source(), sentence.source);
        const auto returned = quotes_in(alignment.reply(), sentence.reply);
        if (sent.size() == returned.size()) {
            for (std::size_t index = 0; index + 1 < sent.size(); ++index) {
                if (is_added(sent[index]) && is_added(sent[index + 1])) {
                    found.contents[sent[index] + 1] = {.begin = returned[index] + 1, .end = returned[index + 1]};
                    found.marks.insert(found.marks.end(), {returned[index], returned[index + 1]});
                    ++index;
                }
            }
        } else if (!sent.empty() && std::ranges::all_of(sent, is_added)) {
            found.marks.insert(found.marks.end(), returned.begin(), returned.end());
        }
    }
    return found;
}

void mark_as_added(const FoundQuotes& quotes, const Alignment& alignment, Text& reply) {
    for (const std::size_t token : quotes.marks) {
        const std::size_t index = alignment.reply()[token].begin;
        reply[index].is_added = true;
        const char32_t before = code_at(reply, index - 1);
        const char32_t after = code_at(reply, index + 1);
        if (is_in_word(before) && is_in_word(after)) {
            reply[index] = {.code = U' '};
        } else if (index > 0 && is_space(before) &&
                   (is_space(after) || after == U'.' || after == U',' || after == U')')) {
            reply[index - 1].is_added = true;
        } else if (index + 1 < reply.size() && is_space(after) && (index == 0 || before == U'(')) {
            reply[index + 1].is_added = true;
        }
    }
}

}  // namespace pdftx::words::plain
