#include "words/plain/styles.hpp"

#include <algorithm>
#include <span>

#include "words/plain/find_phrase.hpp"
#include "words/plain/phrases.hpp"

namespace pdftx::words::plain {
namespace {

void paint(Text& text, const Token& token, int style) {
    for (std::size_t index = token.begin; index < token.end; ++index) {
        text[index].style = style;
    }
}

/// Where a phrase has several styles, a word takes its partner's, or else that of the word at the same share of it.
void paint_phrase(Range phrase, Range found, const Alignment& alignment, Text& reply) {
    std::vector<int> styles;
    for (std::size_t index = phrase.begin; index < phrase.end; ++index) {
        if (const int style = alignment.source()[index].style; style != 0) {
            styles.push_back(style);
        }
    }
    for (std::size_t offset = 0; offset < found.size(); ++offset) {
        paint(reply, alignment.reply()[found.begin + offset],
              styles[((2 * offset) + 1) * styles.size() / (2 * found.size())]);
    }
    for (std::size_t index = phrase.begin; index < phrase.end; ++index) {
        const auto partner = alignment.partner_of(index);
        const int style = alignment.source()[index].style;
        if (partner && *partner >= found.begin && *partner < found.end && style != 0) {
            paint(reply, alignment.reply()[*partner], style);
        }
    }
}

/// Styled punctuation follows the words that it touches.
void paint_punctuation(const Alignment& alignment, Text& reply) {
    const Tokens& tokens = alignment.reply();
    for (std::size_t index = 0; index < alignment.source().size(); ++index) {
        const Token& token = alignment.source()[index];
        const auto partner = alignment.partner_of(index);
        const auto has_style = [&](std::size_t other) {
            return other < tokens.size() && reply[tokens[other].begin].style == token.style;
        };
        if (partner && token.style != 0 && !token.is_content() &&
            (has_style(*partner - 1) || has_style(*partner + 1))) {
            paint(reply, tokens[*partner], token.style);
        }
    }
}

/// A style on part of a word means something only if the word is unchanged.
bool paint_parts_of_words(const Text& source, const Alignment& alignment, Text& reply) {
    bool is_complete = true;
    for (std::size_t index = 0; index < alignment.source().size(); ++index) {
        const Token& token = alignment.source()[index];
        const auto word = std::span(source).subspan(token.begin, token.end - token.begin);
        if (std::ranges::all_of(word, [&](const Character& one) { return one.style == token.style; })) {
            continue;
        }
        const auto partner = alignment.partner_of(index);
        const Token* other = partner ? &alignment.reply()[*partner] : nullptr;
        if (other == nullptr || other->key != token.key || other->end - other->begin != word.size()) {
            is_complete = false;
            continue;
        }
        for (std::size_t offset = 0; offset < word.size(); ++offset) {
            reply[other->begin + offset].style = word[offset].style;
        }
    }
    return is_complete;
}

void paint_spaces(const Tokens& tokens, Text& reply) {
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const Token gap{.begin = tokens[index - 1].end, .end = tokens[index].begin, .key = {}};
        if (reply[gap.begin - 1].style == reply[gap.end].style) {
            paint(reply, gap, reply[gap.end].style);
        }
    }
}

/// 0 unless all the words share one.
int only_style(const Tokens& tokens) {
    const auto is_word = [](const Token& token) { return token.kind == Token::Kind::word; };
    const auto first = std::ranges::find_if(tokens, is_word);
    const auto agrees = [&](const Token& token) { return !is_word(token) || token.style == first->style; };
    return first != tokens.end() && std::ranges::all_of(tokens, agrees) ? first->style : 0;
}

}  // namespace

bool place_styles(const Text& source, const Alignment& alignment, const FoundQuotes& quotes, Text& reply) {
    if (const int style = only_style(alignment.source()); style != 0) {
        paint(reply, {.end = reply.size(), .key = {}}, style);
        return true;
    }
    bool is_complete = true;
    for (const Range phrase : styled_phrases(source, alignment.source())) {
        const auto found = find_phrase(phrase, alignment, quotes);
        const auto is_taken = [&](const Token& token) { return reply[token.begin].style != 0; };
        if (found &&
            std::ranges::none_of(std::span(alignment.reply()).subspan(found->begin, found->size()), is_taken)) {
            paint_phrase(phrase, *found, alignment, reply);
        } else {
            is_complete = false;
        }
    }
    paint_punctuation(alignment, reply);
    is_complete = paint_parts_of_words(source, alignment, reply) && is_complete;
    paint_spaces(alignment.reply(), reply);
    return is_complete;
}

}  // namespace pdftx::words::plain
