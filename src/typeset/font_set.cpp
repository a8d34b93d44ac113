#include "pdftx/typeset/font_set.hpp"

#include <array>

#include <hb-subset.h>

#include "outline.hpp"
#include "pdftx/base/error.hpp"

namespace pdftx::typeset {
namespace {

using Character = pdf::FontProgram::Character;

/// In such a font, as Noto CJK is, a code finds its glyph through a table that subsetting keeps right.
bool is_cid_keyed(const Face& face) {
    std::array<char, 16> name{};
    return hb_font_get_glyph_name(face.font.get(), 1, name.data(), name.size()) == 0;
}

pdf::FontProgram subset(const Face& face, std::vector<Character> characters) {
    const std::shared_ptr<hb_subset_input_t> input(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    for (const Character& character : characters) {
        hb_set_add(hb_subset_input_glyph_set(input.get()), character.glyph);
    }
    for (const char* table :
         {"GSUB", "GPOS", "GDEF", "BASE", "VORG", "vmtx", "vhea", "MATH", "STAT", "fvar", "gvar", "HVAR"}) {
        hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG), hb_tag_from_string(table, -1));
    }
    const bool keeps_numbers = face.is_cff && !is_cid_keyed(face);
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE |
                                               HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                               (keeps_numbers ? HB_SUBSET_FLAGS_RETAIN_GIDS : HB_SUBSET_FLAGS_DEFAULT));

    const std::shared_ptr<hb_subset_plan_t> plan(
        hb_subset_plan_create_or_fail(hb_font_get_face(face.font.get()), input.get()), hb_subset_plan_destroy);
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

/// One glyph carries the cluster's text and width, and the others are outlines: so that Arabic and Indic text,
/// whose glyphs are not in the order of its letters, still extracts as it was written.
void FontSet::draw(const ShapedText& text, const Cluster& cluster, const Matrix& matrix, pdf::InkId ink,
                   pdf::Drawing& drawing) {
    const auto [found, is_new] = uses_.try_emplace(cluster.face);
    Use& use = found->second;
    if (is_new) {
        use.id = add_font_();
    }
    const auto glyphs = std::span(text.glyphs).subspan(cluster.glyph_begin, cluster.glyph_end - cluster.glyph_begin);
    const auto spacing = std::ranges::find_if(glyphs, [](const ShapedGlyph& glyph) { return glyph.advance > 0; });
    const ShapedGlyph& carrier = spacing == glyphs.end() ? glyphs.front() : *spacing;
    double advance = 0;
    for (const ShapedGlyph& glyph : glyphs) {
        advance += glyph.advance;
        if (&glyph != &carrier) {
            drawing.figures.push_back(
                outline_of(*cluster.face, glyph.id, Matrix::translation(glyph.offset.x, glyph.offset.y) * matrix, ink));
        }
    }
    std::u32string letters = text.text.substr(cluster.text_begin, cluster.text_end - cluster.text_begin);
    if (cluster.level % 2 == 1) {
        std::ranges::reverse(letters);  // Extractors reverse a right-to-left line letter by letter.
    }
    const Character& character = character_for(use, *cluster.face, carrier.id, letters, advance);
    drawing.marks.push_back({use.id,
                             {character.code, 2},
                             character.advance,
                             Matrix::translation(carrier.offset.x, carrier.offset.y) * matrix,
                             ink});
}

std::map<pdf::FontId, pdf::FontProgram> FontSet::subsets() const {
    std::map<pdf::FontId, pdf::FontProgram> programs;
    for (const auto& [face, use] : uses_) {
        programs.emplace(use.id, subset(*face, use.characters));
    }
    return programs;
}

}  // namespace pdftx::typeset
