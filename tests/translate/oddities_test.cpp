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

TEST_F(TranslatorTest, AServiceThatFailsAtOneLanguageStillServesTheOthers) {
    const auto paragraphs = [](const std::string& sentence) {
        Texts texts;
        for (int number = 0; number < 60; ++number) {
            texts.push_back(sentence + " " + std::to_string(number) + ".");
        }
        return texts;
    };
    service.meddle = [](const Texts& sent, services::Reply& reply) {
        for (std::size_t index = 0; index < sent.size(); ++index) {
            reply.translations[index] =
                test::segment(sent[index].starts_with("The") ? "El guarda abre las puertas de la esclusa " +
                                                                   sent[index].substr(sent[index].rfind(' ') + 1)
                                                             : sent[index]);
        }
    };
    ASSERT_TRUE(result_of(paragraphs("The keeper opens the gates of lock")).failures.empty());
    const Result echoed = translator.translate(
        segments_of(paragraphs("道路交通法施行令の一部を改正する政令をここに公布する")), test::languages("ja", "es"));
    EXPECT_FALSE(echoed.translations.front());
    EXPECT_TRUE(result_of({"The keeper opens the gates of lock 77."}).translations.front());
}

}  // namespace
}  // namespace pdftx::translate
