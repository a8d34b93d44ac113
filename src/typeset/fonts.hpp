// The installed fonts and hyphenation patterns. Everything here is safe to share between threads.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

struct hb_font_t;

namespace pdftx::typeset {

class Patterns;

/// The look that is asked of a font.
struct Typeface {
    bool serif = true;
    bool monospace = false;
    bool bold = false;
    bool italic = false;
    bool narrow = false;
    bool light = false;

    auto operator<=>(const Typeface&) const = default;
};

/// One font file, opened for shaping.
struct Face {
    std::shared_ptr<hb_font_t> font;
    std::string name;
    double units_per_em = 1000;
    bool is_cff = false;
    bool bold = false;
    bool italic = false;
    std::uint32_t hyphen_glyph = 0;
    double hyphen_advance = 0;  ///< In ems; 0 if it has no hyphen.

    [[nodiscard]] bool has(char32_t character) const;
};

struct FontChoice {
    std::string language;  ///< Decides between the regional forms of Han letters.
    std::string family;    ///< Tried first, if given.

    auto operator<=>(const FontChoice&) const = default;
};

class FontLibrary {
public:
    FontLibrary();
    ~FontLibrary();

    /// The best installed font that has `character`, or null. It lives as long as the library.
    const Face* find(const FontChoice& choice, const Typeface& typeface, char32_t character);

    /// In any letter case, and in a format that can be embedded.
    bool has_family(const std::string& family);

    /// They live as long as the library.
    Patterns& patterns(const std::string& language);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The Debian package that most likely has a font for `character`.
std::string package_for(char32_t character);

}  // namespace pdftx::typeset
