#include "typeset/analysis.hpp"

#include <unicode/ubidi.h>

#include "base/error.hpp"

namespace pdftx::typeset {
namespace {

/// Punctuation and digits take the script of the letters before them.
void find_scripts(const std::u32string& text, std::vector<CharacterTraits>& traits) {
    UScriptCode current = USCRIPT_LATIN;
    for (std::size_t index = 0; index < text.size(); ++index) {
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(static_cast<UChar32>(text[index]), &status);
        current = script > USCRIPT_INHERITED ? script : current;
        traits[index].script = current;
    }
}

void keep_korean_words_whole(const std::u32string& text, std::vector<CharacterTraits>& traits) {
    const auto is_hangul = [](char32_t c) { return uscript_hasScript(static_cast<UChar32>(c), USCRIPT_HANGUL) != 0; };
    for (std::size_t index = 0; index + 1 < text.size(); ++index) {
        if (std::u32string_view(U" -/,·\u200B").find(text[index]) == std::u32string_view::npos &&
            (is_hangul(text[index]) || is_hangul(text[index + 1]))) {
            traits[index].after = Cluster::Break::never;
        }
    }
}

}  // namespace

Analyser::Analyser(const std::string& language) : breaks_at_spaces_(language.starts_with("ko")) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(language, status);
    right_to_left_ = locale.isRightToLeft() != 0;
    locale.setKeywordValue("lb", "strict", status);  // Small kana may not start a line either.
    breaks_.reset(icu::BreakIterator::createLineInstance(locale, status));
    if (!breaks_) {
        throw RunError(std::string("ICU cannot break lines: ") + u_errorName(status));
    }
}

std::vector<CharacterTraits> Analyser::analyse(const std::u32string& text) {
    std::vector<CharacterTraits> traits(text.size());
    find_scripts(text, traits);

    // A box breaks like a letter, so that a footnote mark stays with its word and a formula with its comma.
    icu::UnicodeString units;
    for (const char32_t character : text) {
        units.append(static_cast<UChar32>(character == box_character ? U'x' : character));
    }
    breaks_->setText(units);
    int next_break = breaks_->next();
    int offset = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        offset += U16_LENGTH(text[index]);
        if (offset == next_break) {
            traits[index].after = Cluster::Break::allowed;
            next_break = breaks_->next();
        }
    }
    if (breaks_at_spaces_) {
        keep_korean_words_whole(text, traits);
    }

    // For direction, though, a box goes with its neighbours.
    const auto neutral =
        icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(text.data()), static_cast<int>(text.size()));
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUBiDiPointer bidi(ubidi_open());
    ubidi_setPara(bidi.getAlias(), neutral.getBuffer(), neutral.length(), right_to_left_ ? 1 : 0, nullptr, &status);
    offset = 0;
    for (std::size_t index = 0; index < text.size(); offset += U16_LENGTH(text[index]), ++index) {
        traits[index].level = ubidi_getLevelAt(bidi.getAlias(), offset);
    }
    return traits;
}

}  // namespace pdftx::typeset
