#include "pdf/font_traits.hpp"

#include <array>
#include <cctype>
#include <initializer_list>
#include <optional>

#include "base/ascii.hpp"

namespace pdftx::pdf {
namespace {

// Bits of a font descriptor's /Flags.
constexpr int serif_flag = 1 << 1;
constexpr int italic_flag = 1 << 6;
constexpr int force_bold_flag = 1 << 18;

constexpr double bold_weight = 600;

/// Serifs widen the narrow letters: `l` is at least this much of `n`, where sans faces have about 0.42.
constexpr double serif_l_to_n = 0.475;

/// The mean advance of lower-case letters in ordinary faces, in ems.
constexpr double mean_letter_width = 0.5;

/// A font's name in lower case, without its subset prefix.
class Name {
public:
    explicit Name(std::string_view name) : text_(ascii_lower(name)) {}

    [[nodiscard]] bool has(std::initializer_list<std::string_view> parts) const {
        return std::ranges::any_of(parts, [this](auto part) { return text_.find(part) != std::string::npos; });
    }
    [[nodiscard]] bool starts(std::initializer_list<std::string_view> parts) const {
        return std::ranges::any_of(parts, [this](auto part) { return text_.starts_with(part); });
    }
    [[nodiscard]] bool ends(std::initializer_list<std::string_view> parts) const {
        return std::ranges::any_of(parts, [this](auto part) { return text_.ends_with(part); });
    }

private:
    std::string text_;
};

std::optional<bool> is_serif(const Name& name) {
    if (name.has({"sans",       "arial",   "helvet",   "gothic",  "grotes",    "calibri", "verdana",   "tahoma",
                  "segoe",      "myriad",  "frutiger", "univers", "futura",    "roboto",  "nimbussan", "biolinum",
                  "hei",        "dotum",   "gulim",    "meiryo",  "黑",        "impact",  "gotham",    "avenir",
                  "montserrat", "proxima", "poppins",  "gill",    "trebuchet", "franklin"}) ||
        name.starts({"cmss", "sfss", "sfsx", "sfsi"})) {
        return false;
    }
    if (name.has({"serif", "times", "roman", "garamond", "georgia", "cambria", "minion", "palatino", "century",
                  "libertine", "nimbusrom", "song", "sun", "ming", "mincho", "ryumin", "batang", "myeongjo", "宋"}) ||
        name.starts({"cmr", "cmbx", "cmti", "cmsl", "cmcsc", "sfrm", "sfbx", "sfti"})) {
        return true;
    }
    return std::nullopt;
}

bool is_dingbats(const Name& name) {
    return name.has(
        {"wingding", "webding", "dingbat", "marlett", "awesome", "icons", "mathematicalpi", "monotypesorts"});
}

bool is_maths(const Name& name) {
    return is_dingbats(name) ||
           name.has({"math", "cmmi", "cmsy", "cmbsy", "cmex", "msam", "msbm",     "mtmi",     "mtsy",    "mtex",
                     "txmi", "txsy", "txex", "pxmi",  "pxsy", "pxex", "mnsymbol", "mt-extra", "mtextra", "stixsize"}) ||
           name.starts({"symbol", "eufm", "eufb", "eusm", "eurm", "euex", "rsfs", "stmary", "wasy", "lasy", "bbm",
                        "dsrom", "esint", "standardsym"});
}

bool is_monospace(const Name& name) {
    return (name.has({"mono"}) && !name.has({"monotype"})) ||
           name.starts({"cmtt", "cmitt", "cmsltt", "sftt", "txtt"}) ||
           name.has({"courier", "consol", "typewriter", "menlo", "monaco", "nimbusmon", "sourcecode", "firacode"});
}

Object descriptor_of(const Object& font) {
    const auto descendants = items(entry(font, "/DescendantFonts"));
    return entry(descendants.empty() ? font : descendants.front(), "/FontDescriptor");
}

/// The advance of the first of these letters that the document uses, or 0. Some fonts call a ligature by one of its
/// letters, so the narrowest counts.
double advance_of(const FontEntry& font, std::u32string_view letters) {
    for (const char32_t letter : letters) {
        double narrowest = 0;
        for (const auto& [key, character] : font.characters) {
            if (character.text.size() == 1 && character.text[0] == letter &&
                (narrowest == 0 || character.advance < narrowest)) {
                narrowest = character.advance;
            }
        }
        if (narrowest != 0) {
            return narrowest;
        }
    }
    return 0;
}

/// The Latin letters of Chinese, Japanese and Korean fonts are all half an em or a whole one wide, and are not code.
bool has_fixed_pitch(const FontEntry& font) {
    constexpr double tolerance = 0.01;
    const double narrow = advance_of(font, U"liItfj");
    const double wide = advance_of(font, U"mwMWnuhAONRC");
    if (narrow <= 0 || std::abs(narrow - wide) > tolerance * wide) {
        return false;
    }
    const bool may_be_asian =
        (name_of(entry(font.object, "/Subtype")) != "/Type1" &&
         Name(font.font.name)
             .has({"gothic", "mincho", "ryumin", "song", "sun", "ming", "hei", "kai", "batang", "gulim", "dotum",
                   "gungsuh", "cjk", "cidfont"})) ||
        std::ranges::any_of(font.font.name, [](unsigned char byte) { return byte > 0x7F; }) ||
        std::ranges::any_of(font.characters, [](const auto& c) { return c.second.text >= U"\u2E80"; });
    const double ems = narrow / font.font.em;
    return ems < 1 - tolerance && (!may_be_asian || std::abs(ems - 0.5) > tolerance);
}

/// Type 3 fonts may be drawn in pixels rather than ems. Their letters' widths give the scale away.
double type3_em(const FontEntry& font) {
    double sum = 0;
    for (const auto& [key, character] : font.characters) {
        sum += std::abs(character.advance);
    }
    const double em = sum / static_cast<double>(font.characters.size()) / mean_letter_width;
    const bool is_in_ems = em > 1.0 / 3 && em < 3;
    return is_in_ems || em == 0 ? 1 : em;
}

}  // namespace

Font declared_traits(const Object& font) {
    const Object descriptor = descriptor_of(font);
    std::string full_name = name_of(entry(font, "/BaseFont"));
    if (full_name.empty()) {
        full_name = name_of(entry(descriptor, "/FontName"));
    }
    full_name.erase(0, full_name.find_last_of("/+") + 1);
    const Name name(full_name);
    const auto flags = std::llround(number_of(entry(descriptor, "/Flags")));
    return {
        .name = full_name,
        .bold =
            name.has({"bold", "black", "heavy", "demi", "-medi", "-bd", "cmssbx", "impact"}) != name.has({"-medium"}) ||
            name.starts({"cmbx", "cmb1", "sfbx", "sfbi", "sfsx"}) ||
            name.ends({"libertinetb", "libertinetbi", "biolinumtb"}) || (flags & force_bold_flag) != 0 ||
            number_of(entry(descriptor, "/FontWeight")) >= bold_weight,
        .italic = name.has({"ital", "obli", "slant"}) || name.ends({"-it", "boldit", "libertineti"}) ||
                  name.starts({"cmti", "cmsl", "cmbxti", "cmssi", "sfti", "sfsl", "sfbi", "sfsi"}) ||
                  (flags & italic_flag) != 0,
        .serif = is_serif(name).value_or((flags & serif_flag) != 0 || name_of(entry(font, "/Subtype")) == "/Type3"),
        .monospace = is_monospace(name),
        .narrow = name.has({"cond", "narrow", "compr", "-cn"}),
        .light = name.has({"light", "thin"}) && !is_serif(name).value_or(false),
        .maths = is_maths(name),
        .oversized = name.has({"cmex", "mtex", "txex", "pxex", "mathextension"}),
    };
}

bool is_known_family(const Font& font) {
    return is_serif(Name(font.name)).has_value() || is_monospace(Name(font.name));
}

bool names_its_style(const Font& font) {
    const Name name(font.name);
    return is_known_family(font) &&
           (font.bold || font.italic || name.ends({"regular", "regu", "-roman", "mt"}) || name.starts({"cm", "sf"}));
}

bool is_dingbats(const Font& font) {
    return is_dingbats(Name(font.name));
}

bool is_embedded(const Object& font) {
    const Object descriptor = descriptor_of(font);
    return std::ranges::any_of(std::array{"/FontFile", "/FontFile2", "/FontFile3"},
                               [&](const char* key) { return entry(descriptor, key).isStream(); });
}

void add_measured_traits(FontEntry& font) {
    if (name_of(entry(font.object, "/Subtype")) == "/Type3") {
        font.font.em = type3_em(font);
    }
    // A font of symbols keeps brackets and bars under the names of letters.
    if (font.font.maths) {
        return;
    }
    font.font.monospace |= has_fixed_pitch(font);
    const double narrow = advance_of(font, U"li");
    const double wide = advance_of(font, U"nuh");
    if (narrow > 0 && wide > 0 && !font.font.monospace && !font.is_measured && !is_known_family(font.font)) {
        const auto flags = std::llround(number_of(entry(descriptor_of(font.object), "/Flags")));
        font.font.serif = narrow / wide >= serif_l_to_n || (!is_embedded(font.object) && (flags & serif_flag) != 0);
    }
}

}  // namespace pdftx::pdf
