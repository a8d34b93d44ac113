#include "typeset/fitting.hpp"

#include <random>

#include <gmock/gmock.h>

#include "base/unicode.hpp"
#include "typeset/sharing.hpp"
#include "typeset/upright.hpp"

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
            found[placed.origin.y] += placed.hyphenated ? U"-" : U"";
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

TEST_F(Fitting, LinesStartAndEndAsChineseAndJapaneseRequire) {
    for (const auto& [language, words] :
         {std::pair{"zh", "他说：“河水（很冷），对吗？”《港口法》第三条、第四条；都是【旧】的！完了。"},
          {"ja", "彼は「ちょっと待って」と言った。サーバー（新しい）は、コンピューターです！人々も。"}}) {
        for (int width = 50; width < 150; width += 10) {
            fit(words, place_of(width, 12), language);
            for (const std::string& line : lines()) {
                const std::u32string letters = to_utf32(line);
                EXPECT_FALSE(std::u32string(U"：），？”》、；】！。」ょっーュ々").find(letters.front()) !=
                             std::u32string::npos)
                    << line;
                EXPECT_FALSE(std::u32string(U"“（《【「").find(letters.back()) != std::u32string::npos) << line;
            }
        }
    }
}

TEST_F(Fitting, NoHanLetterStandsAloneOnTheLastLine) {
    fit("一二三四五六七八九十百。", place_of(100, 2), "zh");
    EXPECT_THAT(lines(), ElementsAre("一二三四五六七八九", "十百。"));
}

TEST_F(Fitting, DropsStraySpacesFromChineseOnly) {
    fit("河 水  很冷 ， see 图 A", place_of(200, 1), "zh");
    EXPECT_THAT(lines(), ElementsAre("河水很冷，see 图 A"));
    fit("河 水", place_of(200, 1), "ko");
    EXPECT_THAT(lines(), ElementsAre("河 水"));
}

TEST_F(Fitting, QuotesAreWideOnlyAwayFromLatinWords) {
    fit("“河”与O’Neil的“Pro版”", place_of(200, 1), "zh");
    std::vector<bool> wide;
    for (const Cluster& cluster : text.clusters) {
        if (std::u32string(U"“”’").find(text.text[cluster.text_begin]) != std::u32string::npos) {
            wide.push_back(cluster.width > 9);
        }
    }
    EXPECT_THAT(wide, ElementsAre(true, true, false, false, false));
}

TEST_F(Fitting, KoreanBreaksAtSpacesAndThaiAtWords) {
    fit("강물의 온도는 측정하였다", place_of(52, 3), "ko");
    EXPECT_THAT(lines(), ElementsAre("강물의", "온도는", "측정하였다"));
    fit("อุณหภูมิประเทศ", place_of(50, 2, 10), "th");
    EXPECT_THAT(lines(), ElementsAre("อุณหภูมิ", "ประเทศ"));
}

TEST_F(Fitting, HyphenatesOnlyWhereItHelps) {
    for (const auto& [language, words] : {std::pair{"de", "Die große Überraschung"},
                                          {"ru", "Это очень неожиданное"},
                                          {"es", "Una gran investigación"}}) {
        layout::Paragraph place = place_of(85, 2);
        fit(words, place, language);
        EXPECT_THAT(lines().front(), testing::Not(testing::EndsWith("-")));
        place.align = layout::Align::justified;
        fit(words, place, language);
        EXPECT_THAT(lines().front(), testing::EndsWith("-"));
    }
}

TEST_F(Fitting, ALongWordInANarrowCellIsHyphenatedIfItsLanguageHasPatterns) {
    fit("Größenänderung", place_of(42, 2), "de");
    EXPECT_THAT(lines(), ElementsAre("Größen-", "änderung"));
    EXPECT_EQ(setting.scale, 1);
    fit("Größenänderung", place_of(42, 2), "haw");
    EXPECT_LT(setting.scale, 0.7);
}

TEST_F(Fitting, NeverHyphenatesAnAddressOrAName) {
    for (const char* words :
         {"www.verwaltungsgericht.de", "verwaltung@gericht", "VerwaltungsGericht", "verwaltung2024"}) {
        fit(words, place_of(40, 4), "de");
        EXPECT_THAT(lines(), testing::Each(testing::Not(testing::EndsWith("-"))));
    }
}

TEST_F(Fitting, ParagraphsOfOneStyleShareTheirLeading) {
    fit("一二三四五六七八九十一二三四五六七八九十一二三四五六七八", place_of(40, 8), "zh");
    const std::array blocks{Block{&text, {0, 28}, place_of(40, 8)}, Block{&text, {0, 16}, place_of(40, 8)}};
    EXPECT_GT(own_leading(text, blocks[1].range, blocks[1].place, 1).ems, shared_leadings(blocks)[0].ems);
    EXPECT_EQ(shared_leadings(blocks)[1].ems, shared_leadings(blocks)[0].ems);
}

TEST_F(Fitting, VerticalBlocksTurnUprightForALatinTranslation) {
    fit("one two three four five six seven eight nine ten", place_of(200, 5));
    std::array blocks{Block{&text, {0, text.clusters.size()}, place_of(200, 5)}};
    blocks[0].place.vertical = true;
    turn_upright(blocks, 62);
    EXPECT_FALSE(blocks[0].place.vertical);
    EXPECT_EQ(blocks[0].place.room.width(), 62);
}

TEST_F(Fitting, ALoosenedParagraphKeepsItsDistanceFromTheNext) {
    fit("一二三四五六七八九十一二三四五六七八九十一二三四五六七八", place_of(40, 8), "zh");
    const double last = setting.clusters.back().origin.y;
    const double leading = (last - setting.clusters.front().origin.y) / 6;
    EXPECT_GT(leading, 14);
    EXPECT_GE(7.8 + 8 * 13 - last, leading - 0.001);
}

TEST_F(Fitting, SlantedLettersKeepClearOfUprightOnes) {
    text = Shaper(fonts, {"zh"})
               .shape(std::array{typeset::Run{.text = U"河水", .typeface = {.italic = true}},
                                 typeset::Run{.text = U"冷"}});
    EXPECT_EQ(text.clusters[0].width, 10);
    EXPECT_GT(text.clusters[1].width, 10.5);
}

TEST_F(Fitting, TheChosenFamilyComesFirstForEveryScriptItHas) {
    const FontChoice choice{.language = "zh", .family = "Noto Sans CJK JP"};
    for (const char32_t letter : {U'a', U'я', U'河'}) {
        EXPECT_THAT(fonts.find(choice, {.italic = true}, letter)->name, testing::StartsWith("NotoSansCJKjp"));
    }
    EXPECT_THAT(fonts.find(choice, {}, U'ع')->name, testing::HasSubstr("Arabic"));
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
        fit(words, place, round % 2 == 0 ? "ru" : "zh");
        std::string all;
        for (const std::string& line : lines()) {
            all += line;
        }
        std::erase(all, ' ');
        std::erase(all, '-');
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
