#include "pdftx/typeset/fitting.hpp"

#include <random>

#include <gmock/gmock.h>

#include "pdftx/base/unicode.hpp"

namespace pdftx::typeset {
namespace {

using testing::ElementsAre;

/// A paragraph of 10-point lines, 13 points apart.
layout::Paragraph place_of(double width, int lines, double room_below = 0) {
    const Rect box{0, 0, width, 10 + 13.0 * (lines - 1)};
    return {.box = box,
            .room = {0, 0, width, box.y1 + room_below},
            .size = 10,
            .first_baseline = 7.8,
            .leading = lines > 1 ? 13.0 : 0.0,
            .line_count = lines};
}

struct Fitting : testing::Test {
    void fit(const std::string& words, const layout::Paragraph& place, const std::string& language = "en") {
        text = Shaper(fonts, {language}).shape(std::array{typeset::Run{.text = to_utf32(words)}});
        const Range all{0, text.clusters.size()};
        setting = set(text, all, all.end, place, largest_scale(text, all, place));
    }

    /// As seen, from left to right.
    [[nodiscard]] std::vector<std::string> lines() const {
        std::map<double, std::u32string> found;
        for (const PlacedCluster& placed : setting.clusters) {
            const Cluster& cluster = text.clusters[placed.cluster];
            found[placed.origin.y] += text.text.substr(cluster.text_begin, cluster.text_end - cluster.text_begin);
        }
        std::vector<std::string> result;
        result.reserve(found.size());
        for (const auto& [baseline, line] : found) {
            result.push_back(to_utf8(line));
        }
        return result;
    }

    FontLibrary fonts;
    ShapedText text;
    Setting setting;
};

TEST_F(Fitting, UsesFreeSpaceBeforeItShrinks) {
    const std::string words = "one two three four five six seven eight nine ten";
    fit(words, place_of(80, 2, 14));
    EXPECT_EQ(setting.scale, 1);
    EXPECT_EQ(lines().size(), 3);
    fit(words, place_of(80, 2));
    EXPECT_LT(setting.scale, 1);
}

TEST_F(Fitting, JustifiesAllButTheLastLine) {
    layout::Paragraph place = place_of(80, 2);
    place.align = layout::Align::justified;
    fit("one two three four five", place);
    ASSERT_THAT(lines(), ElementsAre("one two three four", "five"));
    EXPECT_NEAR(setting.clusters[17].origin.x + setting.clusters[17].width, 80, 0.001);
    EXPECT_LT(setting.clusters.back().origin.x, 20);
}

TEST_F(Fitting, ChinesePunctuationNeverStartsALine) {
    fit("一二三四，五六", place_of(40, 2), "zh");
    EXPECT_THAT(lines(), ElementsAre("一二三", "四，五六"));
}

TEST_F(Fitting, ReportsCharactersThatNoFontHas) {
    Shaper shaper(fonts, {"ru"});
    shaper.shape(std::array{typeset::Run{.text = U"aя中\U0010FFF0"}});
    EXPECT_THAT(shaper.missing(), ElementsAre(U'\U0010FFF0'));
}

TEST_F(Fitting, TextIsNeverLostAndNeverLeavesItsRoom) {
    std::mt19937 random(11);
    const std::array<std::string, 7> pieces{"a ", "river ", "unpronounceableness ", "河流", "，", "баржа ", "(x) "};
    for (int round = 0; round < 150; ++round) {
        std::string words;
        for (auto count = 1 + random() % 40; count > 0; --count) {
            words += pieces[random() % pieces.size()];
        }
        const auto place = place_of(30.0 + static_cast<double>(random() % 200), static_cast<int>(1 + random() % 5));
        fit(words, place);
        std::string all;
        for (const std::string& line : lines()) {
            all += line;
        }
        std::erase(all, ' ');
        std::erase(words, ' ');
        ASSERT_EQ(all, words);
        for (const PlacedCluster& placed : setting.clusters) {
            ASSERT_TRUE(place.room.grown(0.2, 0.2).contains(Point{placed.origin.x + placed.width, placed.origin.y}))
                << words;
        }
    }
}

}  // namespace
}  // namespace pdftx::typeset
