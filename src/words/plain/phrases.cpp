#include "words/plain/phrases.hpp"

namespace pdftx::words::plain {
namespace {

/// A placeholder has no style, but a styled space beside it shows that it stands among styled words.
bool is_styled(const Text& text, const Token& token) {
    const auto is_styled_space = [&](std::size_t index) {
        return index < text.size() && text[index].style != 0 && is_space(text[index].code);
    };
    return token.style != 0 ||
           (token.kind == Token::Kind::placeholder && (is_styled_space(token.begin - 1) || is_styled_space(token.end)));
}

bool continues(const Text& text, const Token& last, const Token& next) {
    return is_styled(text, next) && last.kind != Token::Kind::stop &&
           (last.style == next.style || (!last.is_break() && !next.is_break()) || last.style == 0 || next.style == 0);
}

/// Keeps a bracket whose partner is inside.
Range trimmed(const Tokens& tokens, Range range) {
    const Range whole = range;
    while (range.size() > 0 && !tokens[range.begin].is_content()) {
        ++range.begin;
    }
    while (range.size() > 0 && !tokens[range.end - 1].is_content()) {
        --range.end;
    }
    int depth = 0;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        depth += tokens[index].key == U"(" ? 1 : tokens[index].key == U")" ? -1 : 0;
    }
    range.end += depth > 0 && range.end < whole.end && tokens[range.end].key == U")" ? 1 : 0;
    range.begin -= depth < 0 && range.begin > whole.begin && tokens[range.begin - 1].key == U"(" ? 1 : 0;
    return range;
}

}  // namespace

std::vector<Range> styled_phrases(const Text& text, const Tokens& tokens) {
    std::vector<Range> phrases;
    for (std::size_t begin = 0; begin < tokens.size();) {
        std::size_t end = begin + 1;
        if (is_styled(text, tokens[begin])) {
            bool has_words = tokens[begin].kind == Token::Kind::word;
            for (; end < tokens.size() && continues(text, tokens[end - 1], tokens[end]); ++end) {
                has_words = has_words || tokens[end].kind == Token::Kind::word;
            }
            if (has_words) {
                phrases.push_back(trimmed(tokens, {.begin = begin, .end = end}));
            }
        }
        begin = end;
    }
    return phrases;
}

}  // namespace pdftx::words::plain
