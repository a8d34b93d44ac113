#include "text/markup.hpp"

#include <array>
#include <random>

#include <gtest/gtest.h>

namespace pdftx::text {
namespace {

TEST(Markup, KeepsItsStoredSpelling) {
    const Segment segment{{{"a <b1> "}, {"{1}", 2}, {"", 0, 1}, {"\\"}}};
    EXPECT_EQ(to_markup(segment), R"(a \<b1> <b2>\{1}</b2>{1}\\)");
}

TEST(Markup, RefusesWhatIsIllFormed) {
    for (const char* markup : {"<b1>a", "a</b1>", "<b1>a</b2>", "{0}", "{1", "<b1><b2>a</b2></b1>", "\\", "<"}) {
        EXPECT_FALSE(from_markup(markup)) << markup;
    }
}

TEST(Markup, RoundTripsAnySegment) {
    constexpr std::array words = {"a", " ", "<b1>", "</b1>", "{1}", "\\", "{", "<", "&amp;", "中"};
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        Segment segment;
        for (int count = 1; count <= round % 12; ++count) {
            if (random() % 5 == 0) {
                segment.append_placeholder(count);
            }
            segment.append_text(words.at(random() % words.size()), static_cast<int>(random() % 3));
        }
        ASSERT_TRUE(from_markup(to_markup(segment)) == segment) << to_markup(segment);
    }
}

}  // namespace
}  // namespace pdftx::text
