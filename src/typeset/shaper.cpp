#include "typeset/shaper.hpp"

#include <array>
#include <map>
#include <unordered_map>

#include <hb.h>
#include <unicode/uchar.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "typeset/analysis.hpp"
#include "typeset/hyphenation.hpp"
#include "typeset/punctuation.hpp"

namespace pdftx::typeset {
namespace {

// Leading in ems. Han letters fill their whole em, and the marks of Arabic, Indic and Thai reach far beyond it.
constexpr double least_leading = 1.05;
constexpr double least_han_leading = 1.12;
constexpr double ideal_han_leading = 1.5;
constexpr double least_tall_leading = 1.25;
constexpr double ideal_tall_leading = 1.45;

/// In ems. Han letters reach higher than the Latin ones whose box they take, so they are centred in that box.
constexpr double han_drop = 0.06;

/// In ems, between slanted and upright letters. Any more, and extractors would see a space.
constexpr double italic_correction = 0.095;

constexpr hb_feature_t feature(hb_tag_t tag, bool on) {
    return {tag, on ? 1U : 0U, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

bool is_han_like(UScriptCode script) {
    return script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA ||
           script == USCRIPT_HANGUL;
}

bool is_full_width(char32_t character, const CharacterTraits& traits) {
    return traits.is_wide || is_unspaced(character) ||
           u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_HANGUL_SYLLABLE_TYPE) != U_HST_NOT_APPLICABLE;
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
    const Run* source = nullptr;
};

void correct_italics(std::vector<Cluster>& clusters) {
    for (std::size_t index = 1; index < clusters.size(); ++index) {
        Cluster& first = clusters[index - 1];
        Cluster& second = clusters[index];
        if (first.is_slanted != second.is_slanted && !first.is_space && !second.is_space) {
            Cluster& left = std::min(first.level, second.level) % 2 == 1 ? second : first;
            left.width += italic_correction * (first.is_slanted ? first : second).size;
        }
    }
}

/// Joins the runs into `text`, without stray characters. Returns where each run ends.
std::vector<std::size_t> join(std::span<const Run> runs, bool is_unspaced_language, std::u32string& text) {
    std::u32string all;
    for (const Run& run : runs) {
        all += run.text.empty() ? std::u32string(1, box_character) : run.text;
    }
    std::ranges::replace_if(all, [](char32_t c) { return c < U' ' || c == U'\u2028' || c == U'\u2029'; }, U' ');
    const std::vector<bool> strays = find_strays(all, is_unspaced_language);
    std::vector<std::size_t> ends;
    std::size_t at = 0;
    for (const Run& run : runs) {
        for (const std::size_t end = at + std::max<std::size_t>(run.text.size(), 1); at < end; ++at) {
            if (!strays[at]) {
                text += all[at];
            }
        }
        ends.push_back(text.size());
    }
    return ends;
}

}  // namespace

struct Shaper::State {
    State(FontLibrary& library, FontChoice chosen)
        : fonts(library),
          choice(std::move(chosen)),
          analyser(choice.language),
          hyphenator(std::make_shared<Hyphenator>(library.patterns(choice.language))) {}

    const Face* look_up(const Typeface& typeface, char32_t character) {
        const auto [found, is_new] = known[typeface].try_emplace(character, nullptr);
        if (is_new) {
            found->second = fonts.find(choice, typeface, character);
        }
        return found->second;
    }

    const Face* face_for(const Typeface& typeface, char32_t character, bool is_wide, const Face* before) {
        const auto code = static_cast<UChar32>(character);
        const bool clings = (U_GET_GC_MASK(code) & (U_GC_M_MASK | U_GC_CF_MASK)) != 0;
        if (clings && before != nullptr && (before->has(character) || u_charType(code) == U_FORMAT_CHAR)) {
            return before;
        }
        if (const Face* wide = is_wide ? look_up(typeface, U'。') : nullptr; wide != nullptr && wide->has(character)) {
            return wide;
        }
        if (const Face* face = look_up(typeface, character)) {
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
    void shape_run(Item item, std::span<const CharacterTraits> traits, bool vertical, ShapedText& shaped);

    FontLibrary& fonts;
    FontChoice choice;
    Analyser analyser;
    std::shared_ptr<Hyphenator> hyphenator;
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
    const Run& run = *item.source;
    const bool may_hyphenate =
        !run.verbatim && !run.typeface.monospace && item.face->hyphen_advance > 0 &&
        (first.script == USCRIPT_LATIN || first.script == USCRIPT_CYRILLIC || first.script == USCRIPT_GREEK);
    const double drop = !vertical && is_full_width(shaped.text[item.begin], first) ? han_drop : 0;
    for (unsigned index = 0; index < count;) {
        Cluster cluster{.face = item.face, .run = item.run, .text_begin = infos[index].cluster, .level = first.level};
        cluster.glyph_begin = shaped.glyphs.size();
        double pen = 0;
        for (; index < count && infos[index].cluster == cluster.text_begin; ++index) {
            const hb_codepoint_t glyph = infos[index].codepoint;
            shaped.glyphs.push_back({glyph,
                                     {pen + positions[index].x_offset * unit, positions[index].y_offset * unit - drop},
                                     hb_font_get_glyph_h_advance(item.face->font.get(), glyph) * unit});
            pen += positions[index].x_advance * unit;
        }
        cluster.glyph_end = shaped.glyphs.size();
        cluster.text_end = index < count ? infos[index].cluster : item.end;
        cluster.width = pen * run.size;
        cluster.size = run.size;
        cluster.may_hyphenate = may_hyphenate;
        cluster.is_slanted = run.typeface.italic && !item.face->italic;
        cluster.is_emboldened = run.typeface.bold && !item.face->bold;
        cluster.after = traits[cluster.text_end - 1].after;
        cluster.is_space = shaped.text[cluster.text_begin] == U' ';
        cluster.is_unspaced = is_unspaced(shaped.text[cluster.text_begin]);
        shaped.clusters.push_back(cluster);
    }
    note_leading(first.script, shaped);
}

void Shaper::State::shape_run(Item item, std::span<const CharacterTraits> traits, bool vertical, ShapedText& shaped) {
    const std::size_t end = item.end;
    for (item.end = item.begin; item.end < end; ++item.end) {
        const Face* face = face_for(item.source->typeface, shaped.text[item.end], traits[item.end].is_wide, item.face);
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
    shaped.hyphenator = state_->hyphenator;
    const bool is_unspaced_language =
        state_->choice.language.starts_with("zh") || state_->choice.language.starts_with("ja");
    const std::vector<std::size_t> ends = join(runs, is_unspaced_language, shaped.text);
    std::vector<CharacterTraits> traits = state_->analyser.analyse(shaped.text);
    if (is_unspaced_language) {
        const std::vector<bool> wide = find_wide_forms(shaped.text);
        for (std::size_t index = 0; index < traits.size(); ++index) {
            traits[index].is_wide = wide[index];
        }
    }
    shaped.clusters.reserve(shaped.text.size());
    shaped.glyphs.reserve(shaped.text.size());

    for (std::uint32_t number = 0; number < runs.size(); ++number) {
        const Run& run = runs[number];
        const std::size_t at = number == 0 ? 0 : ends[number - 1];
        if (at == ends[number]) {
            continue;
        }
        if (!run.text.empty()) {
            state_->shape_run({.run = number, .begin = at, .end = ends[number], .source = &run}, traits, vertical,
                              shaped);
            continue;
        }
        Cluster box{.run = number, .width = run.box_width, .level = traits[at].level, .after = traits[at].after};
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
    correct_italics(shaped.clusters);
    return shaped;
}

}  // namespace pdftx::typeset
