#include "fixture.hpp"

namespace pdftx::translate {
namespace {

struct Oddities : TranslatorTest {
    bool passes(const std::string& source, const std::string& translation) {
        service.meddle = [&](const Texts&, services::Reply& reply) {
            reply.translations[0].emplace().append_text(translation);
        };
        text::Segment segment;
        segment.append_text(source);
        return translator.translate({&segment, 1}, test::languages("en", "es")).translations[0].has_value();
    }
};

TEST_F(Oddities, LeakedMarkupAndLoopsAreRefused) {
    std::string source = "R&D word";
    for (const std::string& odd :
         Texts{"<think>hm</think> x", "x</think>", "```x```", "**x**", "x<br/>", R"(<span class="a">x)", "x<|im_end|>",
               "R&amp;D", "l&#39;eau", "x" + std::string(500, '.')}) {
        EXPECT_FALSE(passes(source += 's', odd)) << odd;
    }
}

TEST_F(Oddities, WhatTheSourceHoldsOrOnlyLooksOddPasses) {
    EXPECT_TRUE(passes("Use <b> and &amp; in ```", "Usa <b> y &amp; en ```"));
    EXPECT_TRUE(passes("Type <名前>", "Type <name>"));
    EXPECT_TRUE(passes("if a is under b and c over d", "si a<b y c>d"));
    EXPECT_TRUE(passes("research and development;", "R&D;"));
}

TEST_F(Oddities, ALimitInBytesTakesLessChinese) {
    service.stated = {.segments = 100, .characters = 12, .segment_characters = 12, .counts_bytes = true};
    translate({"abc", "def", "ghi"});
    EXPECT_EQ(service.requests().size(), 1);
    translate({"甲乙丙", "丁戊己", "庚辛壬"});
    EXPECT_EQ(service.requests().size(), 4);
}

}  // namespace
}  // namespace pdftx::translate
