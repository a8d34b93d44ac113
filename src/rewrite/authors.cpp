#include "rewrite/authors.hpp"

#include <unordered_set>

#include <unicode/uchar.h>

#include "words/name_list.hpp"

namespace pdftx::rewrite {
namespace {

using Vocabulary = std::unordered_set<std::u32string>;

/// A passage with this many characters, unless they are names, ends the title block.
constexpr std::size_t running_text = 250;

std::u32string small_letters_of(std::u32string_view word) {
    std::u32string lower;
    for (const char32_t c : word) {
        if (is_letter(c)) {
            lower += static_cast<char32_t>(u_tolower(static_cast<UChar32>(c)));
        }
    }
    return lower;
}

/// The words that the document's first pages write in lower case.
Vocabulary common_words(const Contents& contents) {
    constexpr std::size_t enough = 400;
    Vocabulary common;
    for (const text::Segment& segment :
         std::span(contents.segments).first(std::min(contents.segments.size(), enough))) {
        const words::FlatText flat(segment);
        for (const words::Token& token : words::tokens_of(flat.text())) {
            if (!token.word.empty() && is_lower(token.word.front())) {
                common.insert(small_letters_of(token.word));
            }
        }
    }
    return common;
}

bool has_uncommon_word(std::u32string_view name, const Vocabulary& common) {
    return std::ranges::any_of(words::tokens_of(name), [&](const words::Token& token) {
        return !common.contains(small_letters_of(token.word));
    });
}

bool opens_abstract(std::u32string_view text) {
    const std::u32string word = small_letters_of(words::token_at(words::tokens_of(text), 0).word);
    return words::is_listed(word, U"abstract zusammenfassung résumé resumen resumo sommario аннотация");
}

}  // namespace

void mark_authors(Contents& contents) {
    const auto paragraph = [&](std::size_t passage) -> const layout::Paragraph& {
        return contents.paragraphs[contents.passages[passage].front()];
    };
    std::size_t title = 0;
    std::size_t end = 0;
    for (; end < contents.passages.size() && paragraph(end).page == 0; ++end) {
        title = paragraph(end).size > paragraph(title).size && paragraph(end).to_page.b == 0 ? end : title;
    }

    std::vector<std::pair<std::size_t, words::NameList>> lists;
    bool has_abstract = false;
    bool is_past_names = false;
    for (std::size_t passage = title + 1; passage < end && !has_abstract; ++passage) {
        const words::FlatText flat(contents.segments[passage]);
        has_abstract = opens_abstract(flat.text());
        words::NameList list = is_past_names ? words::NameList() : words::read_name_list(flat.text());
        is_past_names = is_past_names || (list.names.empty() && flat.text().size() > running_text);
        if (!list.names.empty() && paragraph(passage).size < paragraph(title).size) {
            lists.emplace_back(passage, std::move(list));
        }
    }

    const Vocabulary common = lists.empty() ? Vocabulary() : common_words(contents);
    std::size_t last_known = title;
    for (const auto& [passage, list] : lists) {
        const words::FlatText flat(contents.segments[passage]);
        const auto uncommon = std::ranges::count_if(
            list.names, [&](words::Stretch name) { return has_uncommon_word(flat.text(name), common); });
        const bool is_byline = passage <= last_known + 2 && (list.is_marked || list.names.size() > 1);
        if ((has_abstract || is_byline) && 2 * uncommon >= std::ssize(list.names)) {
            contents.paragraphs[contents.passages[passage].front()].kind = layout::BlockKind::authors;
            last_known = passage;
            contents.segments[passage].authors = flat.bytes_of({list.names.front().begin, list.names.back().end});
        }
    }
}

}  // namespace pdftx::rewrite
