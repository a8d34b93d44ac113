#include "pdftx/typeset/shaper.hpp"

#include <array>
#include <map>
#include <unordered_map>

#include <hb.h>
#include <unicode/uchar.h>

#include "analysis.hpp"
#include "pdftx/base/error.hpp"
#include "pdftx/base/unicode.hpp"

namespace pdftx::typeset {
namespace {

// Leading in ems. Han letters fill their whole em, and the marks of Arabic, Indic and Thai reach far beyond it.
constexpr double least_leading = 1.05;
constexpr double least_han_leading = 1.12;
constexpr double ideal_han_leading = 1.5;
constexpr double least_tall_leading = 1.25;
constexpr double ideal_tall_leading = 1.45;

constexpr hb_feature_t feature(hb_tag_t tag, bool on) {
    return {tag, on ? 1U : 0U, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

bool is_han_like(UScriptCode script) {
    return script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA ||
           script == USCRIPT_HANGUL;
}

void note_leading(UScriptCode script, ShapedText& shaped) {
    if (script == USCRIPT_LATIN || script == USCRIPT_CYRILLIC || script == USCRIPT_GREEK || script == USCRIPT_HEBREW) {
        return;
    }
    shaped.least_leading = std::max(shaped.least_leading, is_han_like(script) ? least_han_leading : least_tall_leading);
    shaped.ideal_leading = is_han_like(script) ? ideal_han_leading : ideal_tall_leading;
}

/// Characters that share a font, a script and a direction.
struct Item {
    std::uint32_t run = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    const Face* face = nullptr;
    double size = 0;
};

}  // namespace

struct Shaper::State {
    State(FontLibrary& library, FontChoice chosen)
        : fonts(library), choice(std::move(chosen)), analyser(choice.language) {}

    const Face* look_up(const Typeface& typeface, char32_t character) {
        const auto [found, is_new] = known[typeface].try_emplace(character, nullptr);
        if (is_new) {
            found->second = fonts.find(choice, typeface, character);
        }
        return found->second;
    }

    const Face* face_for(const Typeface& typeface, char32_t character, const Face* before) {
        const auto code = static_cast<UChar32>(character);
        const bool clings = (U_GET_GC_MASK(code) & (U_GC_M_MASK | U_GC_CF_MASK)) != 0;
        if (clings && before != nullptr && (before->has(character) || u_charType(code) == U_FORMAT_CHAR)) {
            return before;
        }
        // Chinese and Japanese have full-width forms of these.
        const bool is_wide = std::u32string_view(U"“”‘’…—").find(character) != std::u32string_view::npos &&
                             (choice.language.starts_with("zh") || choice.language.starts_with("ja"));
        if (const Face* face = look_up(typeface, is_wide ? U'。' : character)) {
            return face;
        }
        missing.insert(character);
        const Face* any = look_up(typeface, U' ');
        if (any == nullptr) {
            throw RunError("no fonts are installed; install fonts-liberation and " + package_for(character));
        }
        return any;
    }

    void shape_item(const Item& item, std::span<const CharacterTraits> traits, bool vertical, ShapedText& shaped) const;
    void shape_run(const Run& run, Item item, std::span<const CharacterTraits> traits, bool vertical,
                   ShapedText& shaped);

    FontLibrary& fonts;
    FontChoice choice;
    Analyser analyser;
    std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer{hb_buffer_create(), hb_buffer_destroy};
    std::map<Typeface, std::unordered_map<char32_t, const Face*>> known;
    std::set<char32_t> missing;
};

void Shaper::State::shape_item(const Item& item, std::span<const CharacterTraits> traits, bool vertical,
                               ShapedText& shaped) const {
    const CharacterTraits& first = traits[item.begin];
    const bool backwards = first.level % 2 == 1;
    hb_buffer_t* hb = buffer.get();
    hb_buffer_clear_contents(hb);
    hb_buffer_add_codepoints(hb, reinterpret_cast<const hb_codepoint_t*>(shaped.text.data()),
                             static_cast<int>(shaped.text.size()), item.begin, static_cast<int>(item.end - item.begin));
    hb_buffer_set_direction(hb, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(hb, hb_script_from_string(uscript_getShortName(first.script), -1));
    hb_buffer_set_language(hb, hb_language_from_string(choice.language.c_str(), -1));
    // Optional ligatures would only get in the way of searching and hyphenating.
    const std::array features{feature(HB_TAG('l', 'i', 'g', 'a'), false),
                              feature(HB_TAG('v', 'e', 'r', 't'), vertical)};
    hb_shape(item.face->font.get(), hb, features.data(), features.size());
    if (backwards) {
        hb_buffer_reverse_clusters(hb);
    }

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(hb, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(hb, nullptr);
    const double unit = 1 / item.face->units_per_em;
    for (unsigned index = 0; index < count;) {
        Cluster cluster{.face = item.face, .run = item.run, .text_begin = infos[index].cluster, .level = first.level};
        cluster.glyph_begin = shaped.glyphs.size();
        double pen = 0;
        for (; index < count && infos[index].cluster == cluster.text_begin; ++index) {
            const hb_codepoint_t glyph = infos[index].codepoint;
            shaped.glyphs.push_back({glyph,
                                     {pen + positions[index].x_offset * unit, positions[index].y_offset * unit},
                                     hb_font_get_glyph_h_advance(item.face->font.get(), glyph) * unit});
            pen += positions[index].x_advance * unit;
        }
        cluster.glyph_end = shaped.glyphs.size();
        cluster.text_end = index < count ? infos[index].cluster : item.end;
        cluster.width = pen * item.size;
        cluster.after = traits[cluster.text_end - 1].after;
        cluster.is_space = shaped.text[cluster.text_begin] == U' ';
        cluster.is_unspaced = is_unspaced(shaped.text[cluster.text_begin]);
        shaped.clusters.push_back(cluster);
    }
    note_leading(first.script, shaped);
}

void Shaper::State::shape_run(const Run& run, Item item, std::span<const CharacterTraits> traits, bool vertical,
                              ShapedText& shaped) {
    const std::size_t end = item.begin + run.text.size();
    for (item.end = item.begin; item.end < end; ++item.end) {
        const Face* face = face_for(run.typeface, shaped.text[item.end], item.face);
        if (item.end > item.begin && (face != item.face || traits[item.end].level != traits[item.begin].level ||
                                      traits[item.end].script != traits[item.begin].script)) {
            shape_item(item, traits, vertical, shaped);
            item.begin = item.end;
        }
        item.face = face;
    }
    shape_item(item, traits, vertical, shaped);
}

Shaper::Shaper(FontLibrary& fonts, FontChoice choice) : state_(std::make_unique<State>(fonts, std::move(choice))) {}

Shaper::~Shaper() = default;

const std::set<char32_t>& Shaper::missing() const {
    return state_->missing;
}

ShapedText Shaper::shape(std::span<const Run> runs, bool vertical) {
    ShapedText shaped{.right_to_left = state_->analyser.right_to_left(), .least_leading = least_leading};
    for (const Run& run : runs) {
        shaped.text += run.text.empty() ? std::u32string(1, box_character) : run.text;
    }
    std::ranges::replace_if(shaped.text, [](char32_t c) { return c < U' ' || c == U'\u2028' || c == U'\u2029'; }, U' ');
    std::vector<CharacterTraits> traits = state_->analyser.analyse(shaped.text);
    shaped.clusters.reserve(shaped.text.size());
    shaped.glyphs.reserve(shaped.text.size());

    std::uint32_t at = 0;
    for (std::uint32_t number = 0; number < runs.size(); ++number) {
        const Run& run = runs[number];
        if (!run.text.empty()) {
            state_->shape_run(run, {.run = number, .begin = at, .size = run.size}, traits, vertical, shaped);
            at += run.text.size();
            continue;
        }
        Cluster box{.run = number, .width = run.box_width, .level = traits[at].level, .after = traits[at].after};
        ++at;
        if (run.gap_before >= 0 && !shaped.clusters.empty()) {
            // The parts of one formula read left to right, whatever surrounds it.
            box.level = shaped.clusters.back().level = (box.level + 1) & ~1U;
            shaped.clusters.push_back({.run = number,
                                       .width = run.gap_before,
                                       .level = box.level,
                                       .after = Cluster::Break::allowed,
                                       .is_space = true});
        }
        shaped.clusters.push_back(box);
    }
    return shaped;
}

}  // namespace pdftx::typeset
