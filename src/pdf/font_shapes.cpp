#include "pdf/font_shapes.hpp"

#include <array>

#include "base/unicode.hpp"
#include "pdf/font_traits.hpp"
#include "pdf/glyph_pictures.hpp"

namespace pdftx::pdf {
namespace {

/// A font that has never set this many different glyphs in a row has not shown that it holds letters.
constexpr std::size_t shortest_word = 4;
constexpr std::size_t most_samples = 8;
constexpr double least_likeness = 0.4;

/// These stand on a stem at their left, with nothing else at its foot.
constexpr std::u32string_view stemmed_letters = U"lhnirmkIHTFP";

// In ems. The stems of capitals are thicker by a seventh.
constexpr double bold_stem = 0.112;
constexpr double light_stem = 0.055;
constexpr double capital_stem = 1.14;
constexpr double low_on_stem = 0.12;
constexpr double high_on_stem = 0.28;
constexpr double on_foot = 0.012;

constexpr double least_slant = 0.14;
constexpr double least_serif = 1.6;  ///< The foot's width over the stem's.

constexpr std::array model_names = {"/Times-Roman", "/Times-Italic", "/Helvetica"};

Code code_of(std::uint64_t key) {
    return {static_cast<std::uint32_t>(key), static_cast<std::uint8_t>(key >> 32)};
}

/// In the encoding of the models; 0 if it lacks the character.
std::uint32_t model_code_of(char32_t character) {
    constexpr std::u32string_view from_128 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    const std::size_t place = from_128.find(character);
    return character <= U' ' ? 0 : character <= 0xFF ? character : place < from_128.size() ? 128 + place : 0;
}

/// The font's codes for the single characters that the models have too.
std::map<char32_t, Code> latin_characters(const FontEntry& font) {
    std::map<char32_t, Code> found;
    for (const auto& [key, character] : font.characters) {
        if (character.text.size() == 1 && model_code_of(character.text[0]) != 0) {
            Code& code = found.try_emplace(character.text[0], code_of(key)).first->second;
            code = std::min(code, code_of(key));
        }
    }
    return found;
}

bool is_in_doubt(const FontEntry& font, const std::map<char32_t, Code>& characters) {
    const bool has_only_oddities =
        2 * characters.size() > font.characters.size() && characters.size() > 1 && characters.begin()->first > U'z';
    return has_only_oddities || (font.longest_run < shortest_word && !is_known_family(font.font));
}

void measure_stem(Font& font, char32_t letter, const GlyphPicture& picture) {
    const GlyphPicture::Stroke low = picture.first_stroke(low_on_stem);
    const GlyphPicture::Stroke high = picture.first_stroke(high_on_stem);
    if (low.width == 0 || high.width == 0) {
        return;
    }
    const double stem = std::min(low.width, high.width);
    const double weight = stem / (is_upper(letter) ? capital_stem : 1);
    font.bold |= weight > bold_stem;
    font.italic |= (high.left - low.left) / (high_on_stem - low_on_stem) > least_slant;
    if (!font.italic && !font.monospace && !is_known_family(font)) {
        font.serif = picture.first_stroke(on_foot).width > least_serif * stem;
    }
    font.light |= !font.serif && !font.monospace && weight < light_stem;
}

/// `pictures` has each glyph, followed by what the models draw for its claim.
bool poses_as_letters(std::span<const GlyphPicture> pictures) {
    constexpr std::size_t step = 1 + model_names.size();
    std::size_t unlike = 0;
    for (std::size_t at = 0; at < pictures.size(); at += step) {
        const auto models = pictures.subspan(at + 1, model_names.size());
        unlike += !models[0].bounds().empty() && std::ranges::none_of(models, [&](const GlyphPicture& model) {
            return pictures[at].likeness(model) > least_likeness;
        });
    }
    return 2 * unlike * step >= pictures.size();
}

/// A font, and the pictures that will tell about it.
struct Sample {
    FontEntry* font = nullptr;
    char32_t stemmed_letter = 0;  ///< 0 if it is the font's honesty that is in question.
    std::size_t first = 0;
    std::size_t count = 0;
};

}  // namespace

void look_at_shapes(const Library& library, std::span<FontEntry* const> fonts) {
    std::vector<GlyphToDraw> glyphs;
    std::vector<Sample> samples;
    for (FontEntry* font : fonts) {
        const bool is_type3 = name_of(entry(font->object, "/Subtype")) == "/Type3";
        if (font->font.maths || font->is_measured || (!is_type3 && !is_embedded(font->object))) {
            continue;
        }
        const std::map<char32_t, Code> characters = latin_characters(*font);
        Sample sample{.font = font, .first = glyphs.size()};
        if (is_in_doubt(*font, characters)) {
            for (const auto& [claim, code] : characters) {
                if (glyphs.size() - sample.first == most_samples * (1 + model_names.size())) {
                    break;
                }
                glyphs.push_back({font->object, code, font->font.em});
                for (const std::string model : model_names) {
                    const std::string entries = "/Type /Font /Subtype /Type1 /Encoding /WinAnsiEncoding /BaseFont ";
                    glyphs.push_back({Object::parse("<<" + entries + model + ">>"), {model_code_of(claim), 1}});
                }
            }
        } else if (const auto letter =
                       std::ranges::find_if(stemmed_letters, [&](char32_t c) { return characters.contains(c); });
                   letter != stemmed_letters.end() && !names_its_style(font->font) && font->font.em == 1) {
            sample.stemmed_letter = *letter;
            glyphs.push_back({font->object, characters.at(*letter), font->font.em});
        }
        if (sample.count = glyphs.size() - sample.first; sample.count > 0) {
            samples.push_back(sample);
        }
    }

    const std::vector<GlyphPicture> pictures = draw_glyphs(library, glyphs);
    for (const auto& [font, letter, first, count] : samples) {
        if (letter != 0) {
            measure_stem(font->font, letter, pictures[first]);
            font->is_measured = true;
        } else if (poses_as_letters(std::span(pictures).subspan(first, count))) {
            font->font.maths = font->has_false_text = true;
        }
    }
}

}  // namespace pdftx::pdf
