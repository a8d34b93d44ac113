#include "rewrite/flow.hpp"

#include <array>
#include <random>

#include <gtest/gtest.h>

#include "base/unicode.hpp"

namespace pdftx::rewrite {
namespace {

layout::Paragraph random_place(std::mt19937& random) {
    const int lines = 1 + static_cast<int>(random() % 5);
    const Rect box{0, 0, 30.0 + static_cast<double>(random() % 150), 10 + 13.0 * (lines - 1)};
    return {.box = box,
            .room = {0, 0, box.x1, box.y1 + static_cast<double>(random() % 20)},
            .size = 10,
            .first_baseline = 7.8,
            .leading = lines > 1 ? 13.0 : 0.0,
            .indent = lines > 1 ? static_cast<double>(random() % 10) : 0.0,
            .line_count = lines,
            .align = static_cast<layout::Align>(random() % 4),
            .glyphs = pdf::GlyphSet(std::vector<std::uint32_t>(1 + random() % 200))};
}

/// Words in several scripts, inline formulas, and a break before each part that follows a display formula.
std::vector<layout::Span> random_spans(std::mt19937& random, std::span<const layout::Paragraph> places) {
    constexpr std::array words = {U"a ",           U"Geschwindigkeitsbegrenzung ",
                                  U"неожиданное ", U"河流",
                                  U"，",           U"(x-y) ",
                                  U"سُجِّلَت ",        U"الميناء ",
                                  U"שָׁלוֹם ",        U"2024 ",
                                  U"स्थिति ",       U"แม่น้ำ",
                                  U"office"};
    std::vector<layout::Span> spans;
    for (const layout::Paragraph& place : places) {
        if (place.follows_formula) {
            spans.push_back({.kind = layout::Span::Kind::inset});
        }
        for (auto count = random() % 12 + (spans.empty() ? 1 : 0); count > 0; --count) {
            if (random() % 10 == 0) {
                spans.push_back(
                    {.kind = layout::Span::Kind::inset, .insets = {{.width = 20}, {.width = 9, .gap_before = 2}}});
            }
            spans.push_back({.text = words.at(random() % words.size()), .style = {.bold = random() % 5 == 0}});
        }
    }
    return spans;
}

TEST(Flow, SetsEveryLetterAndFormulaOnceHoweverItIsShared) {
    constexpr std::array languages = {"de", "ru", "zh", "ar", "he"};
    typeset::FontLibrary fonts;
    int hyphens = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        std::vector<layout::Paragraph> places(1 + random() % 4);
        std::vector<const layout::Paragraph*> parts;
        for (layout::Paragraph& place : places) {
            place = random_place(random);
            place.follows_formula = !parts.empty() && random() % 3 == 0;
            parts.push_back(&place);
        }
        const std::vector<layout::Span> spans = random_spans(random, places);
        typeset::Shaper shaper(fonts, {languages.at(seed % languages.size())});
        Flow flow(spans, parts, shaper);

        std::u32string set_text;
        for (std::size_t part = 0; part < places.size(); ++part) {
            const layout::Paragraph& place = places[part];
            // Sharing a size with other paragraphs may lower the scale.
            const double scale =
                typeset::largest_scale(flow.text(), flow.range_of(part), place) * (seed % 2 == 0 ? 1 : 0.8);
            typeset::Setting setting = flow.set(part, place, scale, Rect::far);
            std::ranges::sort(setting.clusters, {}, &typeset::PlacedCluster::cluster);
            for (const typeset::PlacedCluster& placed : setting.clusters) {
                const typeset::Cluster& cluster = flow.text().clusters[placed.cluster];
                if (cluster.is_space) {
                    continue;
                }
                ASSERT_TRUE(place.room.grown(0.2, 0.2).contains(
                    Rect{placed.origin.x, placed.origin.y, placed.origin.x + placed.width, placed.origin.y}));
                set_text += flow.source_of(cluster).inset != nullptr
                                ? U"#"
                                : flow.text().text.substr(cluster.text_begin, cluster.text_end - cluster.text_begin);
                hyphens += placed.hyphenated ? 1 : 0;
            }
        }
        std::u32string expected;
        for (const layout::Span& span : spans) {
            expected.append(span.text).append(span.insets.size(), U'#');
        }
        std::erase(expected, U' ');
        ASSERT_EQ(to_utf8(set_text), to_utf8(expected));
    }
    EXPECT_GT(hyphens, 0);
}

}  // namespace
}  // namespace pdftx::rewrite
