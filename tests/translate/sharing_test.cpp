// Documents that share a request.
#include <future>
#include <latch>

#include "base/error.hpp"
#include "fixture.hpp"
#include "translate/backlog.hpp"

namespace pdftx::translate {
namespace {

using namespace std::chrono_literals;
using net::Action;
using services::Reply;
using testing::ElementsAre;
using testing::SizeIs;
using testing::UnorderedElementsAre;

struct Asked {
    std::shared_ptr<Spending> spending = std::make_shared<Spending>();
    std::future<Result> result;

    std::string translation() { return test::markup(result.get().translations.at(0)); }
};

/// Its patience never runs out, so only the callers decide when a request goes.
struct Sharing : TranslatorTest {
    static constexpr std::uint64_t most_characters = 5000;

    Asked ask(const std::string& text, const std::string& to = "es") {
        Asked asked;
        asked.result = std::async(std::launch::async, [this, text, to, spending = asked.spending] {
            return patient.translate(segments_of({text}), test::languages("en", to), {}, cache::Privacy::shared,
                                     spending);
        });
        return asked;
    }

    /// All at once, with no more to come.
    std::vector<Asked> ask_together(const Texts& texts) {
        patient.expect({texts.size()});
        std::vector<Asked> all;
        for (const std::string& text : texts) {
            all.push_back(ask(text));
        }
        return all;
    }

    /// Returns once the document waits, while many more are expected.
    Asked ask_and_hold(const std::string& text, const std::string& to = "es") {
        const auto is_waiting = std::make_shared<std::promise<void>>();
        patient.expect({100, [is_waiting] { is_waiting->set_value(); }});
        Asked asked = ask(text, to);
        is_waiting->get_future().wait();
        patient.expect({100});
        return asked;
    }

    Budget budget{most_characters};
    Translator patient{service, cache, retrier, stop.get_token(), {.budget = &budget, .patience = 1h}};
};

TEST_F(Sharing, EachDocumentPaysForItsOwnParagraphs) {
    std::vector<Asked> all = ask_together({"one", "three", "eleven"});
    EXPECT_THAT((Texts{all[0].translation(), all[1].translation(), all[2].translation()}),
                ElementsAre("ONE", "THREE", "ELEVEN"));
    EXPECT_THAT(service.requests(), ElementsAre(UnorderedElementsAre("one", "three", "eleven")));
    Spending sum;
    std::vector<std::uint64_t> characters;
    for (const Asked& asked : all) {
        sum.add(asked.spending->total());
        characters.push_back(asked.spending->total().characters);
    }
    EXPECT_THAT(characters, ElementsAre(3, 5, 6));
    EXPECT_EQ(sum.total(), budget.counts());
}

TEST_F(Sharing, ALoneDocumentDoesNotWait) {
    EXPECT_EQ(ask_together({"one"})[0].translation(), "ONE");
}

TEST_F(Sharing, ALargerDocumentDoesNotWaitAndTakesTheSmallOneAlong) {
    Asked small = ask_and_hold("one");
    const std::string large(2000, 'a');
    EXPECT_TRUE(ask(large).result.get().failures.empty());
    EXPECT_EQ(small.translation(), "ONE");
    EXPECT_THAT(service.requests().front(), ElementsAre("one", large));
}

TEST_F(Sharing, EnoughDocumentsDoNotWaitForMore) {
    patient.expect({100});
    std::vector<Asked> all;
    while (all.size() < 32) {
        all.push_back(ask("text " + std::to_string(all.size())));
    }
    all.clear();
    EXPECT_THAT(service.requests(), ElementsAre(SizeIs(32)));
}

TEST_F(Sharing, CompanyThatNeverComesIsNotWaitedForLong) {
    translator.expect({100});
    EXPECT_THAT(translate({"one"}), ElementsAre("ONE"));
}

TEST_F(Sharing, LanguagesAreNeverMixed) {
    const std::array all{ask_and_hold("one"), ask_and_hold("two", "fr"), ask_and_hold("six")};
    patient.expect({});
    for (const Asked& asked : all) {
        asked.result.wait();
    }
    EXPECT_THAT(service.requests(), UnorderedElementsAre(Texts{"one", "six"}, Texts{"two"}));
}

TEST_F(Sharing, AModelGetsOneDocumentAtATime) {
    service.has_context = true;
    patient.expect({100});
    std::array all{ask("one"), ask("two")};
    EXPECT_EQ(all[0].translation() + all[1].translation(), "ONETWO");
    EXPECT_THAT(service.requests(), UnorderedElementsAre(Texts{"one"}, Texts{"two"}));
}

TEST_F(Sharing, AStopEndsTheWaitAndSendsNothing) {
    Asked asked = ask_and_hold("one");
    stop.request_stop();
    EXPECT_THROW(asked.result.get(), Stopped);
    EXPECT_THAT(service.requests(), SizeIs(0));
}

TEST_F(Sharing, TheBudgetBuysTheDocumentsThatItCan) {
    budget.spend(0, {}, [] { return Counts{.characters = most_characters - 7}; });
    std::array all{ask_and_hold("one"), ask_and_hold("two"), ask_and_hold("six")};
    patient.expect({});
    EXPECT_EQ(all[0].translation(), "ONE");
    EXPECT_EQ(all[1].translation(), "TWO");
    EXPECT_THROW(all[2].result.get(), QuotaError);
    EXPECT_EQ(all[2].spending->total(), Counts{});
}

/// No action stands for an exception.
struct SharingWithABadParagraph : Sharing, testing::WithParamInterface<std::optional<Action>> {};

TEST_P(SharingWithABadParagraph, FailsOnlyItsOwnDocument) {
    service.meddle = [action = GetParam()](const Texts& sent, Reply& reply) {
        if (std::ranges::count(sent, "bad") > 0) {
            reply.verdict = {action.value(), "no"};
        }
    };
    std::vector<Asked> all = ask_together({"one", "bad", "two"});
    EXPECT_EQ(all[0].translation(), "ONE");
    EXPECT_THAT(all[1].result.get().failures, SizeIs(1));
    EXPECT_EQ(all[2].translation(), "TWO");
    EXPECT_THAT(service.requests().front(), SizeIs(3));
}

INSTANTIATE_TEST_SUITE_P(Sharing, SharingWithABadParagraph,
                         testing::Values(Action::fail, Action::fail_whole, Action::retry, Action::split, std::nullopt));

TEST(Backlog, SmallDocumentsWaitForTheNextArrivalOrReplyButNotForEver) {
    const text::LanguagePair languages = test::languages("en", "es");
    const Backlog::Time start;
    Backlog backlog;
    const auto add = [&](Backlog::Time time) {
        backlog.add({{std::make_shared<Ticket>(Ticket{{.characters = 3}, test::segment("one"), languages})}, languages},
                    time);
    };
    const auto due = [&](Backlog::Time latest_reply) {
        return backlog.plan({{.segments = 100, .characters = 1000}, 1000, 1, 1s, latest_reply}, start).not_before;
    };
    add(start);
    EXPECT_EQ(due(start), start + 1s);
    add(start + 2s);
    EXPECT_EQ(due(start), start + 3s);
    EXPECT_EQ(due(start + 5s), start + 6s);
    EXPECT_EQ(due(Backlog::Time::max()), start + 25s);
}

TEST(Bill, SharesAddUpWhateverIsBilled) {
    Spending first;
    Spending second;
    Bill bill;
    bill.add(&first, 1);
    bill.add(&second, 1);
    bill.add(&first, 1);
    bill.charge({.requests = 1, .characters = 10, .input_tokens = 3});
    EXPECT_EQ(first.total(), (Counts{.requests = 1, .characters = 7, .input_tokens = 2}));
    EXPECT_EQ(second.total(), (Counts{.characters = 3, .input_tokens = 1}));
}

TEST_F(TranslatorTest, RunsThatShareACacheFolderSendAParagraphOnce) {
    cache::Database other_database(folder.path());
    cache::ParagraphCache other_cache(other_database);
    Translator other(service, other_cache, retrier);
    std::latch first_is_in_flight(1);
    std::latch second_is_in_flight(1);
    service.meddle = [&](const Texts& sent, Reply&) {
        (sent == Texts{"one"} ? first_is_in_flight : second_is_in_flight).count_down();
        second_is_in_flight.wait();
    };
    const std::jthread first([&] { EXPECT_THAT(translate({"one"}), ElementsAre("ONE")); });
    first_is_in_flight.wait();
    const Result result =
        other.translate(segments_of({"one", "two"}), test::languages("en", "es"), {}, cache::Privacy::local_only);
    EXPECT_EQ(test::markup(result.translations[0]), "ONE");
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"one"}, Texts{"two"}));
}

TEST(Backlog, ADoubtedLanguageWaitsForTheOthers) {
    Backlog backlog;
    for (const char* from : {"ja", "en"}) {
        const text::LanguagePair languages = test::languages(from, "es");
        const auto ticket = std::make_shared<Ticket>(cache::ParagraphKey{from}, test::segment(from), languages);
        backlog.put_back({{ticket}, languages});
    }
    for (const auto& [doubted, first] : {std::pair("en", "ja"), {"ja", "en"}}) {
        const Backlog::Rules rules{.limits = {.segments = 9, .characters = 99}, .doubted_language = doubted};
        EXPECT_EQ(backlog.plan(rules, {}).tickets.at(0)->source.plain_text(), first);
    }
}

}  // namespace
}  // namespace pdftx::translate
