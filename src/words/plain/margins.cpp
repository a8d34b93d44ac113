#include "words/plain/margins.hpp"

#include <algorithm>

#include "words/plain/alignment.hpp"

namespace pdftx::words::plain {
namespace {

bool is_wordless(const Character& character) {
    return character.placeholder != 0 || is_space(character.code);
}

bool is_stop(char32_t code) {
    return code == U'.' || code == U'!' || code == U'?';
}

bool is_footnote_mark(const Text& text, std::size_t index) {
    return text[index].placeholder != 0 && is_stop(code_at(text, index - 1)) && is_space(code_at(text, index + 1)) &&
           is_upper(code_at(text, index + 2));
}

}  // namespace

Margins take_margins(Text& text) {
    auto begin = std::ranges::find_if_not(text, is_wordless);
    if (begin == text.end()) {
        return {};
    }
    auto end = std::find_if_not(text.rbegin(), text.rend(), is_wordless).base();
    const auto first = static_cast<std::size_t>(begin - text.begin());
    if (!is_upper(begin->code) || is_upper(code_at(text, first + 1))) {
        begin = text.begin();
    }
    if (const char32_t last = narrow(std::prev(end)->code); !is_stop(last) && last != U':') {
        end = text.end();
    }
    Margins margins{.head = {text.begin(), begin}, .tail = {end, text.end()}};
    const Text body(begin, end);
    text.clear();
    for (std::size_t index = 0; index < body.size(); ++index) {
        if (is_footnote_mark(body, index)) {
            text.back().footnote = body[index].placeholder;
        } else {
            text.push_back(body[index]);
        }
    }
    return margins;
}

Text with_margins(const Text& text, const Margins& margins) {
    Text result = margins.head;
    result.insert(result.end(), text.begin(), text.end());
    result.insert(result.end(), margins.tail.begin(), margins.tail.end());
    return result;
}

Text with_footnotes(const Text& reply, const Text& source, const Alignment& alignment) {
    Text result;
    auto copied = reply.begin();
    for (std::size_t index = 0; index < alignment.source().size(); ++index) {
        if (const int footnote = source[alignment.source()[index].begin].footnote; footnote != 0) {
            const std::size_t tokens = alignment.sentence_of(index).reply.end;
            const auto end =
                reply.begin() + static_cast<std::ptrdiff_t>(tokens > 0 ? alignment.reply()[tokens - 1].end : 0);
            result.insert(result.end(), copied, end);
            result.push_back({.placeholder = footnote});
            copied = end;
        }
    }
    result.insert(result.end(), copied, reply.end());
    return result;
}

}  // namespace pdftx::words::plain
