#include "text/edit.hpp"

#include <gtest/gtest.h>

#include "support/segments.hpp"
#include "text/protection.hpp"

namespace pdftx::text {
namespace {

using test::markup;
using test::segment;

std::string joined(const std::vector<Segment>& parts) {
    std::string result;
    for (const Segment& part : parts) {
        result += markup(part) + '|';
    }
    return result;
}

TEST(Edit, TidiesSpacesAcrossPieces) {
    EXPECT_EQ(markup(with_tidy_spaces(segment("  a \n<b1> b </b1> {1}\t c "))), "a <b1>b </b1>{1} c");
}

TEST(Edit, CutsBetweenSentences) {
    EXPECT_EQ(joined(cut_in_two(segment("One {1} is <b1>here. Two</b1> is {2} here."))),
              "One {1} is <b1>here. </b1>|<b1>Two</b1> is {2} here.|");
    EXPECT_EQ(joined(cut_in_two(segment("第一句。第二句。"))), "第一句。|第二句。|");
    EXPECT_EQ(joined(cut_in_two(segment("Only one sentence."))), "");
}

TEST(Edit, CutsAtPlaceholders) {
    EXPECT_EQ(joined(cut_at_placeholders(segment("{1} a {2}{3} b"))), "{1}| a |{2}|{3}| b|");
}

TEST(Protection, HidesTextAndPutsItBackInItsStyle) {
    const Protection protection(segment("{1} <b1>a~b</b1>"),
                                [](std::string_view rest) { return rest.starts_with('~') ? 1U : 0U; });
    EXPECT_EQ(markup(protection.segment()), "{1} <b1>a</b1>{2}<b1>b</b1>");
    EXPECT_EQ(markup(protection.restore(segment("x{2} {1}"))), "x<b1>~</b1> {1}");
    EXPECT_FALSE(protection.restore(segment("x {1}")));
    EXPECT_FALSE(protection.restore(segment("{2}{2} {1}")));
}

}  // namespace
}  // namespace pdftx::text
