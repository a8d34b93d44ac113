#include "base/error.hpp"
#include "fixture.hpp"

namespace pdftx::translate {
namespace {

using net::Action;
using services::Reply;
using testing::ElementsAre;

/// Replaces the reply to every text that holds `trigger`.
auto spoil(const std::string& trigger, const std::string& replacement) {
    return [=](const Texts& sent, Reply& reply) {
        for (std::size_t index = 0; index < sent.size(); ++index) {
            if (sent[index].find(trigger) != std::string::npos) {
                reply.translations[index] = test::segment(replacement);
            }
        }
    };
}

auto refuse(const std::string& trigger) {
    return [=](const Texts& sent, Reply& reply) {
        if (std::ranges::any_of(sent, [&](const std::string& text) { return text.starts_with(trigger); })) {
            reply.verdict = {Action::fail, "refused"};
        }
    };
}

TEST_F(TranslatorTest, FindsARefusedParagraphByHalving) {
    service.meddle = refuse("bad");
    const Result result = result_of({"a", "b", "bad", "c"});
    ASSERT_EQ(result.failures.size(), 1);
    EXPECT_EQ(result.failures[0].segment, 2);
    EXPECT_EQ(result.failures[0].reason, "refused");
    translate({"a", "b", "bad", "c"});
    EXPECT_EQ(translator.counts().cache_hits, 3);
}

TEST_F(TranslatorTest, ManyRefusalsEndTheRunOnlyIfEverythingIsRefused) {
    const Texts texts = {"bad a", "bad b", "bad c", "bad d", "bad e", "bad f"};
    service.meddle = refuse("bad");
    EXPECT_EQ(result_of(texts).failures.size(), 6);
    service.meddle = refuse("");
    EXPECT_THROW(result_of(texts, "fr"), RunError);
}

TEST_F(TranslatorTest, AWrongCountIsNeverTrusted) {
    service.meddle = [](const auto&, Reply& reply) { reply.translations = {reply.translations.back()}; };
    EXPECT_THAT(translate({"a", "b", "c"}), ElementsAre("A", "B", "C"));
}

TEST_F(TranslatorTest, RemembersThatABatchWasTooBig) {
    service.meddle = [](const Texts& sent, Reply& reply) {
        reply.verdict.action = sent.size() > 2 ? Action::split : Action::accept;
    };
    const auto texts = [](char first) {
        Texts result;
        for (char letter = first; letter < first + 4; ++letter) {
            result.emplace_back(400, letter);
        }
        return result;
    };
    EXPECT_EQ(translate(texts('a')), texts('A'));
    EXPECT_EQ(translate(texts('m')), texts('M'));
    EXPECT_EQ(service.requests().size(), 5);
}

TEST_F(TranslatorTest, CutsALongParagraphBetweenSentences) {
    service.stated.segment_characters = 20;
    EXPECT_THAT(translate({"First is {1} here. Second is {2} here."}),
                ElementsAre("FIRST IS {1} HERE. SECOND IS {2} HERE."));
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"First is {1} here.", "Second is {2} here."}));
}

TEST_F(TranslatorTest, AsksAloneAndThenWithoutStyles) {
    service.has_context = true;
    service.meddle = spoil("<b1>", "b1> debris");
    EXPECT_THAT(translate({"a", "<b1>b</b1> c"}), ElementsAre("A", "<b1>B</b1> C"));
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"a", "<b1>b</b1> c"}, Texts{"<b1>b</b1> c"}, Texts{R"("b" c)"}));
}

TEST_F(TranslatorTest, KeepsEveryFormulaWhenPlaceholdersKeepGettingLost) {
    service.meddle = spoil("{1}", "lost");
    EXPECT_THAT(translate({"let {1} be {2}, so{3} {4}"}), ElementsAre("LET {1} BE {2}, SO{3} {4}"));
    EXPECT_THAT(service.requests().back(), ElementsAre("let X1 be X2, so X3"));
}

TEST_F(TranslatorTest, FragmentsAreTheLastResortAndAreReported) {
    service.meddle = [](const Texts& sent, Reply& reply) {
        if (sent.size() == 1) {
            reply.translations = {test::segment("lost")};
        }
    };
    const Result result = result_of({"let {1} be {2}, so"});
    EXPECT_EQ(test::markup(result.translations[0]), "LET {1} BE {2}, SO");
    EXPECT_EQ(result.flaws.at(0).flaw.kind, words::Flaw::Kind::fragments);
}

TEST_F(TranslatorTest, LearnsOnceThatMarkupIsLostAndThenSendsPlainSentences) {
    service.meddle = [](const Texts& sent, Reply& reply) {
        for (std::size_t index = 0; index < sent.size(); ++index) {
            std::erase_if(reply.translations[index]->pieces, [](const auto& piece) { return piece.placeholder != 0; });
        }
    };
    translate({"one {1} gate", "two {1} weirs", "three {1} locks"});
    translate({"The keeper opens the gate with {1}. The barge then moves into the chamber."});
    EXPECT_THAT(service.requests().back(),
                ElementsAre("The keeper opens the gate with X1.", "The barge then moves into the chamber."));
}

TEST_F(TranslatorTest, CachesNothingOdd) {
    std::string word = "word";
    for (const std::string& odd : Texts{" ", "x {1}", "<b1>x</b1>", std::string(500, 'x')}) {
        service.meddle = spoil("word", odd);
        EXPECT_THAT(translate({word += 's'}), ElementsAre("(none)")) << odd;
    }
}

TEST_F(TranslatorTest, AShortChineseClauseMayNotVanishAsAnArticleMay) {
    service.meddle = [](const Texts& sent, Reply& reply) {
        reply.translations = {test::segment(sent.at(0).ends_with("{1}") ? "{1}" : "")};
    };
    EXPECT_THAT(translate({"the {1}"}), ElementsAre("{1}"));
    EXPECT_THAT(translate({"我们不能证明{1}"}), ElementsAre("(none)"));
}

TEST_F(TranslatorTest, RetriesRunningOutFailTheBatchWithoutHalving) {
    service.meddle = [](const auto&, Reply& reply) { reply.verdict = {Action::retry, "HTTP 502"}; };
    const Result result = result_of({"a", "b"});
    ASSERT_EQ(result.failures.size(), 2);
    EXPECT_EQ(result.failures[1].reason, "HTTP 502 (gave up after 9 attempts)");
    EXPECT_EQ(service.requests().size(), 9);
}

}  // namespace
}  // namespace pdftx::translate
