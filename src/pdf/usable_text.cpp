#include "pdf/usable_text.hpp"

#include <array>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::pdf {
namespace {

/// With more of its characters unusable than this, a font's others are right only by chance.
constexpr double most_unusable = 0.3;

bool is_usable(char32_t character) {
    const auto category = u_charType(static_cast<UChar32>(character));
    return category != U_CONTROL_CHAR && category != U_PRIVATE_USE_CHAR && category != U_UNASSIGNED &&
           character != U'\uFFFD';
}

/// Ligatures, Arabic positional forms and the radicals that producers put for the Han letters they look like.
bool is_presentation_form(char32_t c) {
    return (c >= 0xFB00 && c <= 0xFDFF) || (c >= 0xFE10 && c <= 0xFE4F) || (c >= 0xFE70 && c <= 0xFEFC) ||
           (c >= 0x2F00 && c <= 0x2FDF);
}

std::u32string plain_letters(const std::u32string& text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string plain;
    const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCInstance(status);
    return to_utf32(normalizer->normalize(icu::UnicodeString::fromUTF8(to_utf8(text)), status).toUTF8String(plain));
}

/// TeX's bitmap fonts name no glyphs. These are the ligatures and quotes of its two text encodings.
std::u32string_view tex_text(Code code) {
    constexpr std::array<std::u32string_view, 21> from_11 = {U"ff", U"fi", U"fl", U"ffi", U"ffl", U"“",   U"”",
                                                             U"",   U"",   U"",   U"–",   U"—",   U"",    U"",
                                                             U"",   U"",   U"ff", U"fi",  U"fl",  U"ffi", U"ffl"};
    return code.value >= 11 && code.value < 11 + from_11.size() ? from_11[code.value - 11] : U"";
}

bool is_tex_text_font(const FontEntry& font) {
    const auto spells = [&font](char letter) {
        const auto found = font.characters.find(FontEntry::key({static_cast<std::uint32_t>(letter), 1}));
        return found != font.characters.end() && found->second.text == std::u32string(1, letter);
    };
    return name_of(entry(font.object, "/Subtype")) == "/Type3" && spells('e') && spells('t');
}

/// The ligatures that a font's encoding names, as /T_h or /ffi. Many producers map them to one letter, or to none.
std::map<std::uint32_t, std::u32string> named_ligatures(const Object& font) {
    std::map<std::uint32_t, std::u32string> ligatures;
    std::uint32_t code = 0;
    for (const Object& item : items(entry(entry(font, "/Encoding"), "/Differences"))) {
        std::string name = name_of(item);
        if (name.empty()) {
            code = static_cast<std::uint32_t>(std::clamp(number_of(item), 0.0, 255.0));
            continue;
        }
        name.erase(0, 1);
        const std::size_t joints = std::erase(name, '_');
        const bool is_spelt_out = joints > 0 && name.size() == joints + 1 && std::ranges::all_of(name, u_isalpha);
        if (is_spelt_out || name == "ff" || name == "fi" || name == "fl" || name == "ffi" || name == "ffl") {
            ligatures[code] = to_utf32(name);
        }
        ++code;
    }
    return ligatures;
}

/// Such a font's codes are glyph numbers, which poppler passes on as if they were Unicode.
bool has_no_mapping(const Object& font) {
    const auto descendants = items(entry(font, "/DescendantFonts"));
    if (descendants.empty() || !entry(font, "/ToUnicode").isNull()) {
        return false;
    }
    Object ordering = entry(entry(descendants.front(), "/CIDSystemInfo"), "/Ordering");
    return !ordering.isString() || ordering.getStringValue().starts_with("Identity");
}

/// Some producers call the ligatures "fi" and "fl" by their last letter. Their width gives them away.
void mend_ligatures(FontEntry& font) {
    for (const std::u32string_view letter : {U"i", U"l"}) {
        double narrowest = Rect::far;
        for (const auto& [key, character] : font.characters) {
            narrowest =
                character.text == letter && character.advance > 0 ? std::min(narrowest, character.advance) : narrowest;
        }
        for (auto& [key, character] : font.characters) {
            if (character.text == letter && character.advance > 1.8 * narrowest &&
                character.advance < 2.6 * narrowest) {
                character.text.insert(0, 1, U'f');
            }
        }
    }
}

void keep_only_spaces(FontEntry& font) {
    for (auto& [key, character] : font.characters) {
        if (character.text != U" ") {
            character.text.clear();
        }
    }
}

}  // namespace

void keep_usable_text(FontEntry& font) {
    const bool is_tex = is_tex_text_font(font);
    const auto ligatures = named_ligatures(font.object);
    for (const Code code : font.unknown) {
        std::u32string& text = font.characters[FontEntry::key(code)].text;
        if (const auto named = ligatures.find(code.value);
            named != ligatures.end() &&
            (text.empty() || named->second.find(text) != std::u32string::npos || !is_usable(text[0]))) {
            text = named->second;
        }
        if (std::ranges::any_of(text, is_presentation_form)) {
            text = plain_letters(text);
        }
        if (text == U"\u200B" || (text.size() == 1 && u_charType(static_cast<UChar32>(text[0])) == U_SPACE_SEPARATOR)) {
            text = U" ";
        } else if (text.empty() || !std::ranges::all_of(text, is_usable)) {
            text = is_tex ? tex_text(code) : U"";
        }
    }
    mend_ligatures(font);
    const auto unusable = std::ranges::count_if(font.characters, [](const auto& c) { return c.second.text.empty(); });
    const bool is_guessed = entry(font.object, "/ToUnicode").isNull() &&
                            static_cast<double>(unusable) > most_unusable * static_cast<double>(font.characters.size());
    if (is_guessed || has_no_mapping(font.object)) {
        keep_only_spaces(font);
    }
}

void forget_false_text(FontEntry& font) {
    if (font.has_false_text) {
        keep_only_spaces(font);
    }
}

}  // namespace pdftx::pdf
