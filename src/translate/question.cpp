#include "translate/question.hpp"

#include <set>

#include "base/sha256.hpp"
#include "base/unicode.hpp"
#include "text/edit.hpp"
#include "text/markup.hpp"
#include "words/what_to_hide.hpp"

namespace pdftx::translate {
namespace {

constexpr std::string_view key_version = "1";

}  // namespace

std::vector<text::Glossary::Match> Asking::terms_in(const text::Segment& segment) const {
    return glossaries != nullptr ? glossaries->of(languages.to).find(segment) : std::vector<text::Glossary::Match>();
}

cache::ParagraphKey Asking::key_of(const text::Segment& segment) const {
    cache::ParagraphKey key = old_key_of(segment);
    if (const std::string query = service.identity().query; !query.empty()) {
        key.digest = sha256_of_fields({key.digest, query});
    }
    return key;
}

cache::ParagraphKey Asking::old_key_of(const text::Segment& segment) const {
    std::string terms;
    for (const text::Term& term : terms_to_tell(service, glossaries, languages.to, {&segment, 1})) {
        terms += sha256_of_fields({term.source, term.target});
    }
    const services::Identity identity = service.identity();
    return {.digest = sha256_of_fields({key_version, identity.name, identity.endpoint, identity.model, identity.prompt,
                                        languages.from.tag(), languages.to.tag(), terms, text::to_markup(segment)}),
            .characters = count_characters(segment.plain_text()),
            .privacy = privacy};
}

Question::Question(const Asking& asking, const text::Segment& source)
    : hiding_(words::hide_all_but_language(source, asking.languages, asking.terms_in(source),
                                           asking.service.takes_terms())),
      key_(asking.key_of(segment())) {}

bool Question::needs_asking() const {
    return text::count_letters(segment()) > 0;
}

text::Segment Question::translation(const text::Segment& answer) const {
    const text::Segment restored = hiding_.restore(answer);
    return restored == answer ? answer : without_spaces_in_unspaced_text(restored);
}

std::vector<text::Term> terms_to_tell(const services::Service& service, const text::Glossaries* glossaries,
                                      const text::Language& target, std::span<const text::Segment> segments) {
    if (glossaries == nullptr || !service.takes_terms()) {
        return {};
    }
    std::set<text::Term> terms;
    for (const text::Segment& segment : segments) {
        for (const text::Glossary::Match& match : glossaries->of(target).find(segment)) {
            terms.insert(*match.term);
        }
    }
    return {terms.begin(), terms.end()};
}

text::Segment without_spaces_in_unspaced_text(const text::Segment& segment) {
    std::u32string all;
    for (const text::Piece& piece : segment.pieces) {
        all += piece.placeholder != 0 ? U"x" : to_utf32(piece.text);
    }
    text::Segment result;
    std::size_t at = 0;
    for (text::Piece piece : segment.pieces) {
        std::u32string kept;
        for (const char32_t character : to_utf32(piece.text)) {
            if (character != U' ' || at == 0 || !is_unspaced(all[at - 1]) || !is_unspaced(all[at + 1])) {
                kept += character;
            }
            ++at;
        }
        at += piece.placeholder != 0 ? 1 : 0;
        piece.text = to_utf8(kept);
        text::append(result, piece);
    }
    return result;
}

}  // namespace pdftx::translate
