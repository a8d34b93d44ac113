#include <array>
#include <random>

#include <gtest/gtest.h>

#include "services/apertium/stream.hpp"
#include "services/markers.hpp"
#include "services/openai/prompt.hpp"
#include "services/tags.hpp"
#include "support/segments.hpp"
#include "text/edit.hpp"

namespace pdftx::services {
namespace {

/// Made of scraps that join into the markup of every service.
text::Segment random_segment(unsigned seed) {
    constexpr std::array scraps = {"a",
                                   " ",
                                   "中",
                                   "<",
                                   ">",
                                   "/",
                                   "b1",
                                   "{",
                                   "}",
                                   "1",
                                   "｛",
                                   "＜",
                                   "<b1>",
                                   "</b1>",
                                   "{1}",
                                   "&",
                                   "amp;",
                                   "&#65;",
                                   "<x id=\"1\"/>",
                                   "</b>",
                                   "\\",
                                   "[",
                                   "]",
                                   "[p1]",
                                   "[[b1]]",
                                   "~",
                                   "^",
                                   "$",
                                   "*",
                                   "```",
                                   "<|end|>"};
    std::mt19937 random(seed);
    text::Segment segment;
    int style = 0;
    int placeholders = 0;
    for (auto count = random() % 16; count > 0; --count) {
        if (random() % 6 == 0) {
            segment.append_placeholder(++placeholders);
        }
        style = random() % 4 == 0 ? static_cast<int>(random() % 3) : style;
        segment.append_text(scraps.at(random() % scraps.size()), style);
    }
    return segment;
}

TEST(ServiceMarkup, RoundTripsAnySegment) {
    for (unsigned seed = 0; seed < 2000; ++seed) {
        const text::Segment source = random_segment(seed);
        const std::string expected = test::markup(source);
        ASSERT_EQ(test::markup(read_markers(write_markers(source), source)), expected);
        ASSERT_EQ(test::markup(read_tags(write_xml(source))), expected);
        ASSERT_EQ(test::markup(read_tags(write_html(source))), expected);
        ASSERT_EQ(test::markup(openai::read_paragraph(openai::write_paragraph(source), source)), expected);
    }
}

TEST(ServiceMarkup, ApertiumsRoundTripsButForStylesThatItJoins) {
    for (unsigned seed = 0; seed < 2000; ++seed) {
        const text::Segment source = text::with_tidy_spaces(random_segment(seed));
        const auto read = apertium::read_stream(apertium::write_stream(source), source);
        ASSERT_TRUE(read) << test::markup(source);
        ASSERT_EQ(test::markup(text::without_styles(*read)), test::markup(text::without_styles(source)));
    }
}

}  // namespace
}  // namespace pdftx::services
