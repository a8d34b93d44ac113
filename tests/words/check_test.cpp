#include "words/check.hpp"

#include <gmock/gmock.h>

#include "support/segments.hpp"

namespace pdftx::words {
namespace {

/// "sound", or the flaw's kind, with a question mark if it is only a doubt.
std::string verdict(std::string_view source, std::string_view reply, std::string_view to = "de") {
    const auto flaw = find_flaw(test::segment(source), test::segment(reply), test::languages("en", to));
    return flaw ? std::string(name_of(flaw->kind)) + (flaw->is_certain ? "" : "?") : "sound";
}

constexpr std::string_view source = "The keeper opens the upper gate as soon as the water is level on both sides.";
const std::string german = "Der Wärter öffnet das obere Tor, sobald das Wasser auf beiden Seiten gleich hoch steht.";

TEST(Check, KnowsEachKindOfJunk) {
    EXPECT_EQ(verdict(source, german), "sound");
    EXPECT_EQ(verdict(source, source), "echo");
    EXPECT_EQ(verdict(source, "Смотритель открывает верхние ворота, как только вода выровняется."), "wrong_language");
    EXPECT_EQ(verdict(source, german + " und so und so und so und so und so und so und so und so und so"), "loop");
    EXPECT_EQ(verdict(source, german + "\n\n(Hinweis: Ich habe das Format beibehalten.)"), "added_text");
    EXPECT_EQ(verdict(source, "Der WÃ¤rter Ã¶ffnet das obere Tor, sobald das Wasser gleich hoch steht."),
              "garbled_text");
    const std::string reversed = std::string{'\xE2', '\x80', '\xAE'} + german;
    EXPECT_EQ(verdict(source, reversed), "garbled_text");
    EXPECT_THAT(verdict(std::string(source) + " Then the barge moves into the lock and is tied to the wall. Nobody may "
                                              "stand on the deck while the chamber is being emptied.",
                        "Der Wärter öffnet das obere Tor."),
                testing::StartsWith("dropped_text"));
}

TEST(Check, FindsALoopInATextOfAnyLength) {
    std::string reply = "看守在两侧水位相同时打开上闸门";
    const std::u8string_view more = u8"甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉戌亥金木水火土东南西北春夏秋冬";
    for (std::size_t at = 0; at < more.size(); at += 3) {
        reply.append(more.begin() + at, more.begin() + at + 3);
        EXPECT_EQ(verdict(source, reply + "性方性方性方性方性方性方性方性方性方性方性方性方", "zh"), "loop") << reply;
    }
}

TEST(Check, ANumberMayTakeAnyRightForm) {
    EXPECT_EQ(verdict("It costs 5,400.50 euros.", "Es kostet 5.400,50 Euro."), "sound");
    EXPECT_EQ(verdict("It costs 3.5 billion.", "它花费35亿。", "zh"), "sound");
    EXPECT_EQ(verdict("Due on June 3, 2013", "2013年6月3日到期", "zh"), "sound");
    EXPECT_EQ(verdict("Take 3 tablets.", "Nehmen Sie drei Tabletten."), "sound");
    EXPECT_EQ(verdict("Take three tablets.", "Nehmen Sie 3 Tabletten."), "sound");
}

TEST(Check, AChangedNumberIsCertain) {
    EXPECT_EQ(verdict("Take 20mg a day.", "Nehmen Sie 31mg am Tag."), "changed_number");
    EXPECT_EQ(verdict("It costs 3.5 billion.", "它花费3.5亿。", "zh"), "changed_number");
    EXPECT_EQ(verdict("Keep it at -18 degrees.", "Bei 18 Grad lagern."), "changed_number");
    EXPECT_EQ(verdict("Wait for 45 days.", "Warten Sie einige Tage."), "changed_number");
    EXPECT_EQ(verdict("Take three tablets.", "Nehmen Sie 4 Tabletten."), "changed_number");
}

TEST(Check, NamesAndShortCellsMayEqualTheirSource) {
    EXPECT_EQ(verdict("Total", "Total", "es"), "sound");
    EXPECT_EQ(verdict("New York", "New York"), "sound");
}

}  // namespace
}  // namespace pdftx::words
