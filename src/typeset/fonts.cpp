#include "typeset/fonts.hpp"

#include <cerrno>
#include <map>
#include <mutex>
#include <system_error>
#include <vector>

#include <fontconfig/fontconfig.h>
#include <hb.h>
#include <unicode/uscript.h>

#include "base/error.hpp"
#include "base/shortage.hpp"
#include "base/unicode.hpp"
#include "typeset/hyphenation.hpp"

namespace pdftx::typeset {
namespace {

using Matches = std::shared_ptr<FcFontSet>;

std::string han_region(std::string_view language) {
    if (language.starts_with("ja")) {
        return "JP";
    }
    if (language.starts_with("ko")) {
        return "KR";
    }
    return language.starts_with("zh-Hant") ? "TC" : "SC";
}

/// Liberation has the widths of Times, Arial and Courier, so a translation takes no more room than it must.
std::vector<std::string> families(const FontChoice& choice, const Typeface& typeface) {
    const std::string kind = typeface.serif && !typeface.monospace ? "Serif" : "Sans";
    std::vector<std::string> names{
        choice.family,
        typeface.narrow && !typeface.serif && !typeface.monospace ? "Liberation Sans Narrow" : "",
        "Liberation " + (typeface.monospace ? "Mono" : kind),
        "Noto " + kind,
        "Noto " + kind + " CJK " + han_region(choice.language),
        typeface.serif ? "Noto Naskh Arabic" : "Noto Sans Arabic"};
    for (const char* script : {"Hebrew", "Devanagari", "Bengali", "Tamil", "Thai"}) {
        names.push_back("Noto " + kind + " " + script);
    }
    std::erase(names, "");
    return names;
}

const FcChar8* fc_text(const std::string& text) {
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

std::string string_of(const FcPattern* font, const char* key) {
    FcChar8* value = nullptr;
    return FcPatternGetString(font, key, 0, &value) == FcResultMatch ? reinterpret_cast<const char*>(value) : "";
}

int integer_of(const FcPattern* font, const char* key) {
    int value = 0;
    FcPatternGetInteger(font, key, 0, &value);
    return value;
}

bool can_embed(const FcPattern* font, char32_t character) {
    FcCharSet* characters = nullptr;
    FcBool is_colour = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &is_colour);
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, character) == FcFalse || is_colour == FcTrue) {
        return false;
    }
    const std::string format = string_of(font, FC_FONTFORMAT);
    return format == "TrueType" || format == "CFF";
}

/// fontconfig passes over what it cannot open, and the fonts would then seem to be missing.
std::shared_ptr<FcConfig> list_fonts() {
    constexpr std::string_view action = "list the fonts";
    require_spare_descriptors(action);
    std::shared_ptr<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    throw_if_shortage(config ? 0 : ENOMEM, action);
    require_spare_descriptors(action);
    return config;
}

std::shared_ptr<hb_blob_t> map_file(const std::string& path) {
    hb_blob_t* file = hb_blob_create_from_file_or_fail(path.c_str());
    if (file == nullptr) {
        const int cause = errno;
        throw_if_shortage(cause, "open the font " + path);
        throw RunError("the font " + path + " cannot be read: " + std::generic_category().message(cause) +
                       "; reinstall it, or remove it and run fc-cache");
    }
    return {file, hb_blob_destroy};
}

Face open_face(const FcPattern* font) {
    constexpr int face_index_mask = 0xFFFF;  // The rest names an instance of a variable font.
    const std::shared_ptr<hb_blob_t> file = map_file(string_of(font, FC_FILE));
    const std::shared_ptr<hb_face_t> face(hb_face_create(file.get(), integer_of(font, FC_INDEX) & face_index_mask),
                                          hb_face_destroy);
    // Only the default instance is embedded, so a variable font's bold has to be made by hand.
    const bool is_instance = integer_of(font, FC_INDEX) > face_index_mask;
    Face opened{.font = {hb_font_create(face.get()), hb_font_destroy},
                .name = string_of(font, FC_POSTSCRIPT_NAME),
                .units_per_em = static_cast<double>(hb_face_get_upem(face.get())),
                .is_cff = string_of(font, FC_FONTFORMAT) == "CFF",
                .bold = !is_instance && integer_of(font, FC_WEIGHT) >= FC_WEIGHT_DEMIBOLD,
                .italic = integer_of(font, FC_SLANT) != FC_SLANT_ROMAN};
    if (hb_font_get_nominal_glyph(opened.font.get(), U'-', &opened.hyphen_glyph) != 0) {
        opened.hyphen_advance =
            hb_font_get_glyph_h_advance(opened.font.get(), opened.hyphen_glyph) / opened.units_per_em;
    }
    hb_font_make_immutable(opened.font.get());
    return opened;
}

}  // namespace

bool Face::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font.get(), character, &glyph) != 0;
}

struct FontLibrary::State {
    const FcFontSet& ranked(const FontChoice& choice, const Typeface& typeface) {
        if (!config) {  // Not before it is needed: a night with nothing new reads no font.
            config = list_fonts();
        }
        Matches& found = matches[{choice, typeface}];
        if (!found) {
            const std::shared_ptr<FcPattern> wanted(FcPatternCreate(), FcPatternDestroy);
            for (const std::string& family : families(choice, typeface)) {
                FcPatternAddString(wanted.get(), FC_FAMILY, fc_text(family));
            }
            FcPatternAddInteger(wanted.get(), FC_WEIGHT,
                                typeface.bold    ? FC_WEIGHT_BOLD
                                : typeface.light ? FC_WEIGHT_LIGHT
                                                 : FC_WEIGHT_REGULAR);
            FcPatternAddInteger(wanted.get(), FC_WIDTH, typeface.narrow ? FC_WIDTH_CONDENSED : FC_WIDTH_NORMAL);
            FcPatternAddInteger(wanted.get(), FC_SLANT, typeface.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
            FcDefaultSubstitute(wanted.get());
            FcResult result{};
            FcFontSet* sorted = FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result);
            found = {sorted != nullptr ? sorted : FcFontSetCreate(), FcFontSetDestroy};
        }
        return *found;
    }

    std::mutex mutex;
    std::shared_ptr<FcConfig> config;
    std::map<std::pair<FontChoice, Typeface>, Matches> matches;
    std::map<const FcPattern*, Face> faces;
    std::map<std::string, Patterns> patterns;
};

FontLibrary::FontLibrary() : state_(std::make_unique<State>()) {}

FontLibrary::~FontLibrary() = default;

const Face* FontLibrary::find(const FontChoice& choice, const Typeface& typeface, char32_t character) {
    const std::scoped_lock lock(state_->mutex);
    const FcFontSet& ranked = state_->ranked(choice, typeface);
    for (int rank = 0; rank < ranked.nfont; ++rank) {
        if (const FcPattern* font = ranked.fonts[rank]; can_embed(font, character)) {
            if (!state_->faces.contains(font)) {
                state_->faces.emplace(font, open_face(font));
            }
            return &state_->faces.at(font);
        }
    }
    return nullptr;
}

bool FontLibrary::has_family(const std::string& family) {
    const std::scoped_lock lock(state_->mutex);
    const FcFontSet& ranked = state_->ranked({.family = family}, {});
    for (int rank = 0; rank < ranked.nfont; ++rank) {
        FcChar8* name = nullptr;
        for (int n = 0; FcPatternGetString(ranked.fonts[rank], FC_FAMILY, n, &name) == FcResultMatch; ++n) {
            if (FcStrCmpIgnoreCase(name, fc_text(family)) == 0 && can_embed(ranked.fonts[rank], U' ')) {
                return true;
            }
        }
    }
    return false;
}

Patterns& FontLibrary::patterns(const std::string& language) {
    const std::scoped_lock lock(state_->mutex);
    return state_->patterns.try_emplace(language, language).first->second;
}

std::string package_for(char32_t character) {
    const bool is_cjk =
        is_unspaced(character) || uscript_hasScript(static_cast<UChar32>(character), USCRIPT_HANGUL) != 0;
    return is_cjk ? "fonts-noto-cjk" : "fonts-noto-core";
}

}  // namespace pdftx::typeset
