#include "text/language.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "support/segments.hpp"

namespace pdftx::text {
namespace {

std::string detected(const std::vector<Segment>& segments) {
    const auto language = detect_language(segments);
    return language ? language->tag() : "unknown";
}

TEST(Language, HasOneSpelling) {
    for (const auto& [typed, tag] : {std::pair{"zh", "zh"},
                                     {"zh-CN", "zh"},
                                     {"zh_cn", "zh"},
                                     {"ZH-hans", "zh"},
                                     {"zh-TW", "zh-Hant"},
                                     {"zh-Hant-HK", "zh-Hant"},
                                     {"pt_br", "pt-BR"},
                                     {"EN", "en"},
                                     {"spa", "es"},
                                     {"iw", "he"},
                                     {"sr-latn", "sr-Latn"}}) {
        EXPECT_EQ(Language::parse(typed).tag(), tag) << typed;
    }
}

TEST(Language, RefusesWhatIsNoTag) {
    for (const char* typed : {"", "auto", "spanish", "xx", "../es", "en,es", "und"}) {
        EXPECT_THROW(Language::parse(typed), UsageError) << typed;
    }
}

TEST(Language, ComparesScriptsButNotRegions) {
    EXPECT_TRUE(Language::parse("en").reads_as(Language::parse("en-GB")));
    EXPECT_FALSE(Language::parse("zh").reads_as(Language::parse("zh-TW")));
}

TEST(Language, HasAnEnglishName) {
    EXPECT_EQ(Language::parse("es").name(), "Spanish");
    EXPECT_EQ(Language::parse("zh-CN").name(), "Simplified Chinese");
}

TEST(DetectLanguage, KnowsShortTexts) {
    EXPECT_EQ(detected({test::segment("The tenant pays the rent on the first day of each month.")}), "en");
    EXPECT_EQ(detected({test::segment("El inquilino paga el alquiler el primer día de cada mes.")}), "es");
    EXPECT_EQ(detected({test::segment("承租人应当在每个月的第一天支付租金，这是双方的约定。")}), "zh");
    EXPECT_EQ(detected({test::segment("12 {1} 34")}), "unknown");
    EXPECT_EQ(detected({}), "unknown");
}

TEST(DetectLanguage, LooksPastAForeignAbstract) {
    std::vector<Segment> segments(50, test::segment("El inquilino paga el alquiler el primer día de cada mes."));
    segments.resize(5000, test::segment("The tenant pays the rent on the first day of each month."));
    EXPECT_EQ(detected(segments), "en");
}

}  // namespace
}  // namespace pdftx::text
