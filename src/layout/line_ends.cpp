// What the end of a line hides: a space, nothing, or a hyphen that is no part of the word.
#include <array>
#include <unordered_set>

#include "layout/characters.hpp"
#include "layout/passage.hpp"

namespace pdftx::layout {
namespace {

bool is_word_part(char32_t c) {
    return is_letter(c) || c == U'-' || c == line_end_hyphen;
}

bool continues_address(const Span& last, const Span& next) {
    const std::u32string_view word = std::u32string_view(next.text).substr(0, next.text.find(U' '));
    const bool is_same_link = last.style.link >= 0 && next.style.link >= 0 && word.find(U')') != std::u32string::npos;
    return last.kind == Span::Kind::literal && next.kind != Span::Kind::inset && is_address(last.text) &&
           (word.find(U'/') != std::u32string::npos || is_same_link ||
            (last.text.ends_with(U'-') && next.kind == Span::Kind::literal) ||
            (is_one_of(last.text.back(), U"/_=") && word.find_first_of(U"._-") < word.size() - 1));
}

/// Browsers break an address anywhere, even inside its "https".
bool splits_scheme(std::u32string_view last, std::u32string_view next) {
    const std::size_t colon = next.find(U"://");
    const std::u32string_view scheme = U"https";
    return colon < scheme.size() - 1 && scheme.ends_with(next.substr(0, colon)) &&
           last.ends_with(scheme.substr(0, scheme.size() - colon));
}

void append(std::vector<Span>& spans, Span span) {
    if (!spans.empty() && span.kind != Span::Kind::inset && spans.back().kind == span.kind &&
        spans.back().style == span.style) {
        spans.back().text += span.text;
    } else if (!span.text.empty() || span.kind == Span::Kind::inset) {
        spans.push_back(std::move(span));
    }
}

/// Calls `use(text, begin, end)` for each word that has a hyphen in it.
template <typename Use>
void for_hyphenated_words(std::span<std::vector<Span>> texts, char32_t hyphen, const Use& use) {
    for (std::vector<Span>& spans : texts) {
        for (Span& span : spans) {
            std::u32string& text = span.text;
            for (std::size_t at = text.find(hyphen); at != std::u32string::npos; at = text.find(hyphen, at + 1)) {
                std::size_t begin = at;
                std::size_t end = at + 1;
                for (; begin > 0 && is_letter(text[begin - 1]); --begin) {
                }
                for (; end < text.size() && is_letter(text[end]); ++end) {
                }
                use(text, begin, at, end);
            }
        }
    }
}

/// How a document spells its words where no line ends in them.
class Spellings {
public:
    explicit Spellings(std::span<std::vector<Span>> texts) {
        std::vector<std::pair<std::u32string, std::u32string>> broken;
        for_hyphenated_words(texts, line_end_hyphen, [&](const std::u32string& text, auto begin, auto at, auto end) {
            broken.emplace_back(in_lower_case(text.substr(begin, at - begin)),
                                in_lower_case(text.substr(at + 1, end - at - 1)));
        });
        for_hyphenated_words(texts, U'-', [&](const std::u32string& text, auto begin, auto at, auto end) {
            words_.insert(in_lower_case(text.substr(begin, end - begin)));
            tails_.insert(in_lower_case(text.substr(at + 1, end - at - 1)));
        });
        for (const std::vector<Span>& spans : broken.empty() ? texts.first(0) : texts) {
            for (const Span& span : spans) {
                add_words(span.text);
            }
        }
        const auto breaks = std::ranges::count_if(broken, [this](const auto& halves) {
            return words_.contains(halves.first + halves.second) || !may_be_compound(halves.first, halves.second);
        });
        breaks_words_ = 3 * breaks > std::ssize(broken);
    }

    [[nodiscard]] bool has_hyphen(const std::u32string& head, const std::u32string& tail) const {
        if (words_.contains(head + U'-' + tail) || words_.contains(head + tail)) {
            return words_.contains(head + U'-' + tail);
        }
        const bool is_known_tail = tails_.contains(tail) || words_.contains(tail) || tail == U"based";
        return may_be_compound(head, tail) && (!breaks_words_ || (words_.contains(head) && is_known_tail));
    }

private:
    static bool may_be_compound(std::u32string_view head, std::u32string_view tail) {
        constexpr std::size_t shortest_half = 4;
        constexpr std::array<std::u32string_view, 12> endings = {U"tion", U"sion", U"ment", U"ness", U"able", U"ible",
                                                                 U"ting", U"ture", U"less", U"ship", U"ance", U"ence"};
        return head.size() >= shortest_half && tail.size() >= shortest_half &&
               std::ranges::none_of(endings, [tail](auto ending) {
                   return tail.starts_with(ending) || (tail.size() < 2 * shortest_half + 2 && tail.ends_with(ending));
               });
    }

    void add_words(std::u32string_view text) {
        for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
            while (end < text.size() && (is_letter(text[end]) || text[end] == line_end_hyphen)) {
                ++end;
            }
            words_.insert(in_lower_case(text.substr(begin, end - begin)));
        }
    }

    std::unordered_set<std::u32string> words_;
    std::unordered_set<std::u32string> tails_;  ///< Of its compounds.
    bool breaks_words_ = false;                 ///< Its typesetter hyphenates.
};

}  // namespace

void append_across_break(std::vector<Span>& spans, std::vector<Span> next, bool is_inside_word) {
    if (!spans.empty() && !next.empty() && !is_inside_word) {
        Span& last = spans.back();
        std::u32string& text = last.text;
        const char32_t before = text.empty() ? 0 : text.back();
        const char32_t after = next.front().text.empty() ? 0 : next.front().text.front();
        const bool is_attached = text.size() > 1 ? text[text.size() - 2] != U' ' : spans.size() > 1;
        if (last.kind == Span::Kind::words && splits_scheme(text, next.front().text)) {
            const std::size_t start = text.rfind(U'h');
            next.front().text.insert(0, text, start);
            text.erase(start);
        } else if (continues_address(last, next.front())) {
            const std::size_t length = std::min(next.front().text.find(U' '), next.front().text.size());
            text += next.front().text.substr(0, length);
            next.front().text.erase(0, length);
            next.front().kind = next.front().text.empty() ? Span::Kind::words : next.front().kind;
        } else if (last.kind == Span::Kind::words && is_hyphen(before) && is_attached) {
            const bool splits_word = text.size() > 1 && is_letter(text[text.size() - 2]) && is_letter(after) &&
                                     is_upper(after) == is_upper(text[text.size() - 2]);
            text.back() = splits_word ? line_end_hyphen : U'-';
        } else if (!is_unspaced(before) && !is_unspaced(after) && !(is_one_of(before, U"—–/") && is_attached)) {
            append(spans, {.text = U" ", .style = last.style});
        }
    }
    for (Span& span : next) {
        append(spans, std::move(span));
    }
}

void resolve_hyphens(std::span<std::vector<Span>> texts) {
    const Spellings spellings(texts);
    for_hyphenated_words(
        texts, line_end_hyphen, [&](std::u32string& text, std::size_t begin, std::size_t at, std::size_t end) {
            // Typesetters do not add a hyphen to a word that has one.
            const bool has_other =
                (begin > 0 && is_word_part(text[begin - 1])) || (end < text.size() && text[end] == U'-');
            if (has_other || spellings.has_hyphen(in_lower_case(text.substr(begin, at - begin)),
                                                  in_lower_case(text.substr(at + 1, end - at - 1)))) {
                text[at] = U'-';
            }
        });
    for (std::vector<Span>& spans : texts) {
        for (Span& span : spans) {
            std::erase(span.text, line_end_hyphen);
        }
    }
}

}  // namespace pdftx::layout
