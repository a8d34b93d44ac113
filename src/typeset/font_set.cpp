#include "typeset/font_set.hpp"

#include <array>
#include <utility>

#include <hb-subset.h>
#include <unicode/uchar.h>

#include "base/error.hpp"
#include "typeset/outline.hpp"

namespace pdftx::typeset {
namespace {

using Character = pdf::FontProgram::Character;

/// The width on the page of the stroke that makes a regular face bold.
double emboldening(const Cluster& cluster, const Matrix& matrix) {
    constexpr double stroke = 0.035;  // In ems.
    return cluster.is_emboldened ? stroke * std::hypot(matrix.a, matrix.b) : 0;
}

/// Takes the first letter and the marks that sit on it.
std::u32string_view take_letter(std::u32string_view& letters) {
    std::size_t size = 1;
    while (size < letters.size() && u_charType(static_cast<UChar32>(letters[size])) == U_NON_SPACING_MARK) {
        ++size;
    }
    const std::u32string_view taken = letters.substr(0, size);
    letters.remove_prefix(size);
    return taken;
}

/// In such a font, as Noto CJK is, a code finds its glyph through a table that subsetting keeps right.
bool is_cid_keyed(const Face& face) {
    std::array<char, 16> name{};
    return hb_font_get_glyph_name(face.font.get(), 1, name.data(), name.size()) == 0;
}

/// Only the tables that viewers need. A CFF font is embedded without its character map, which HarfBuzz would walk
/// whole for every subset.
std::shared_ptr<hb_face_t> outlines_of(const Face& face) {
    std::shared_ptr<hb_face_t> outlines(hb_face_builder_create(), hb_face_destroy);
    for (const char* name : {"CFF ", "glyf", "loca", "head", "hhea", "hmtx", "maxp", "name", "post", "OS/2", "cmap"}) {
        const hb_tag_t tag = hb_tag_from_string(name, -1);
        const std::shared_ptr<hb_blob_t> table(hb_face_reference_table(hb_font_get_face(face.font.get()), tag),
                                               hb_blob_destroy);
        if (hb_blob_get_length(table.get()) > 0 && !(face.is_cff && tag == HB_TAG('c', 'm', 'a', 'p'))) {
            hb_face_builder_add_table(outlines.get(), tag, table.get());
        }
    }
    return outlines;
}

pdf::FontProgram subset(const Face& face, std::vector<Character> characters) {
    const std::shared_ptr<hb_subset_input_t> input(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    for (const Character& character : characters) {
        hb_set_add(hb_subset_input_glyph_set(input.get()), character.glyph);
    }
    const bool keeps_numbers = face.is_cff && !is_cid_keyed(face);
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE |
                                               HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                               (keeps_numbers ? HB_SUBSET_FLAGS_RETAIN_GIDS : HB_SUBSET_FLAGS_DEFAULT));

    const std::shared_ptr<hb_subset_plan_t> plan(hb_subset_plan_create_or_fail(outlines_of(face).get(), input.get()),
                                                 hb_subset_plan_destroy);
    const std::shared_ptr<hb_face_t> result(plan ? hb_subset_plan_execute_or_fail(plan.get()) : nullptr,
                                            hb_face_destroy);
    if (!result) {
        throw FileError("the font " + face.name + " cannot be embedded");
    }
    const std::shared_ptr<hb_blob_t> data(face.is_cff
                                              ? hb_face_reference_table(result.get(), HB_TAG('C', 'F', 'F', ' '))
                                              : hb_face_reference_blob(result.get()),
                                          hb_blob_destroy);
    for (Character& character : characters) {
        character.glyph = hb_map_get(hb_subset_plan_old_to_new_glyph_mapping(plan.get()), character.glyph);
    }
    unsigned size = 0;
    const char* bytes = hb_blob_get_data(data.get(), &size);
    return {face.name, {bytes, size}, face.is_cff, face.bold, face.italic, std::move(characters)};
}

}  // namespace

Matrix placing_of(const Cluster& cluster, Point origin, double size) {
    const double lean = cluster.is_slanted ? slant * size : 0;
    return {size, 0, lean, -size, origin.x - lean * slant_pivot, origin.y};
}

const Character& FontSet::character_for(Use& use, const Face& face, std::uint32_t glyph, std::u32string_view text,
                                        double advance) {
    constexpr std::size_t most_codes = 0xFFFE;
    for (auto [known, end] = use.by_glyph.equal_range(glyph); known != end; ++known) {
        const Character& character = use.characters[known->second];
        // A CFF glyph has one code, its number, and so one text.
        if (face.is_cff || (character.text == text && character.advance == advance) ||
            use.characters.size() >= most_codes) {
            return character;
        }
    }
    use.by_glyph.emplace(glyph, use.characters.size());
    const auto code = static_cast<std::uint16_t>(face.is_cff ? glyph : use.characters.size() + 1);
    return use.characters.emplace_back(code, static_cast<std::uint16_t>(glyph), advance, std::u32string(text));
}

FontSet::Use& FontSet::use_of(const Face& face) {
    const auto [found, is_new] = uses_.try_emplace(&face);
    if (is_new) {
        found->second.id = add_font_();
    }
    return found->second;
}

void FontSet::draw_hyphen(const Cluster& cluster, const Matrix& matrix, pdf::InkId ink, pdf::Drawing& drawing) {
    const Face& face = *cluster.face;
    Use& use = use_of(face);
    const Character& hyphen = character_for(use, face, face.hyphen_glyph, U"-", face.hyphen_advance);
    drawing.marks.push_back(
        {use.id, {hyphen.code, 2}, hyphen.advance, matrix, ink, emboldening(cluster, matrix), U'-', pdf::decoration});
}

/// The glyphs of an Arabic or Indic cluster are not in the order of its letters. So that it still extracts as it was
/// written, the letters are dealt out in order to the glyphs that take up width, and the other glyphs are outlines.
void FontSet::draw(const ShapedText& text, const Cluster& cluster, const Matrix& matrix, pdf::InkId ink,
                   pdf::Drawing& drawing) {
    Use& use = use_of(*cluster.face);
    const auto glyphs = std::span(text.glyphs).subspan(cluster.glyph_begin, cluster.glyph_end - cluster.glyph_begin);
    const auto is_spacing = [](const ShapedGlyph& glyph) { return glyph.advance > 0; };
    auto carriers = std::max<std::ptrdiff_t>(std::ranges::count_if(glyphs, is_spacing), 1);
    const bool has_width = std::ranges::any_of(glyphs, is_spacing);
    std::u32string all = text.text.substr(cluster.text_begin, cluster.text_end - cluster.text_begin);
    if (cluster.level % 2 == 1) {
        std::ranges::reverse(all);  // Extractors reverse a right-to-left line letter by letter.
    }
    std::u32string_view letters = all;
    const double stroke = emboldening(cluster, matrix);
    for (const ShapedGlyph& glyph : glyphs) {
        const Matrix placed = Matrix::translation(glyph.offset.x, glyph.offset.y) * matrix;
        if (letters.empty() || (has_width && !is_spacing(glyph))) {
            drawing.figures.push_back(outline_of(*cluster.face, glyph.id, placed, ink));
            drawing.figures.back().emboldening = stroke;
            continue;
        }
        const std::u32string_view own = --carriers == 0 ? std::exchange(letters, {}) : take_letter(letters);
        const Character& character = character_for(use, *cluster.face, glyph.id, own, glyph.advance);
        drawing.marks.push_back(
            {use.id, {character.code, 2}, character.advance, placed, ink, stroke, own.empty() ? U' ' : own[0]});
    }
}

std::map<pdf::FontId, pdf::FontProgram> FontSet::subsets() const {
    std::map<pdf::FontId, pdf::FontProgram> programs;
    for (const auto& [face, use] : uses_) {
        programs.emplace(use.id, subset(*face, use.characters));
    }
    return programs;
}

}  // namespace pdftx::typeset
