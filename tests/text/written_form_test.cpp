#include "text/written_form.hpp"

#include <random>

#include <gtest/gtest.h>

#include "support/segments.hpp"

namespace pdftx::text {
namespace {

TEST(WrittenForm, AnyTextComesBack) {
    std::mt19937 random(1);
    const std::vector<std::string> parts = {"\\", "{1}", "<b1>", "</b1>", "{", "<b", "a", " ", "}", "{0}"};
    for (int round = 0; round < 2000; ++round) {
        Segment segment;
        for (int count = 0; count < 6; ++count) {
            random() % 8 == 0 ? segment.append_placeholder(count + 1)
                              : segment.append_text(parts[random() % parts.size()], static_cast<int>(random() % 2));
        }
        ASSERT_EQ(from_written(to_written(segment)), segment) << to_written(segment);
    }
}

TEST(WrittenForm, WhatPeopleTypeIsText) {
    EXPECT_EQ(from_written(R"(a < b in C:\docs {x})").plain_text(), R"(a < b in C:\docs {x})");
}

TEST(WrittenForm, AWordingIgnoresStylesAndSpacingButNotWords) {
    const auto wording = [](std::string_view markup) { return wording_of(test::segment(markup)); };
    EXPECT_EQ(wording("The  <b1>keeper’s</b1> gate , {2}"), wording("The keeper's gate,{1} "));
    EXPECT_NE(wording("1 5"), wording("15"));
}

}  // namespace
}  // namespace pdftx::text
