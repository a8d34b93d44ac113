#include "fixture.hpp"

namespace pdftx::translate {
namespace {

using namespace std::chrono_literals;
using net::Action;
using services::Reply;
using testing::Each;
using testing::ElementsAre;

constexpr std::size_t usual = 1000;
constexpr services::Limits growing{
    .segments = 100, .characters = usual, .segment_characters = usual, .grown_characters = 4 * usual};

struct RequestSizeTest : testing::Test {
    [[nodiscard]] std::size_t now() const { return size.applied_to(growing).characters; }

    std::size_t after_answer(net::Duration took) {
        size.note_answer(now(), usual, took);
        return now();
    }

    RequestSize size{1min};
};

TEST_F(RequestSizeTest, DoublesOnPromptAnswersAsFarAsTheServiceAllows) {
    size.note_answer(10, usual, 1s);
    EXPECT_EQ(after_answer(10s), usual);
    EXPECT_THAT((std::array{after_answer(1s), after_answer(1s), after_answer(1s)}), ElementsAre(2000, 4000, 4000));
    EXPECT_EQ(size.applied_to({.characters = usual}).characters, usual);
}

TEST_F(RequestSizeTest, SlowAnswersUndoGrowthAndOnlyNearTimeoutsGoBelow) {
    after_answer(1s);
    after_answer(1s);
    EXPECT_THAT((std::array{after_answer(20s), after_answer(20s), after_answer(20s)}), ElementsAre(2000, 1000, 1000));
    EXPECT_THAT((std::array{after_answer(50s), after_answer(50s), after_answer(50s)}), ElementsAre(500, 250, 250));
}

TEST_F(RequestSizeTest, GrowsAgainAfterEverLongerRests) {
    after_answer(1s);
    for (const int rest : {8, 16}) {
        EXPECT_TRUE(size.note_failure(2 * usual, usual, 1min, {.action = Action::retry}));
        int answers = 0;
        while (after_answer(1s) == usual) {
            ASSERT_LT(++answers, 100);
        }
        EXPECT_EQ(answers, rest);
    }
}

TEST_F(RequestSizeTest, AnOutageSaysNothingOfSize) {
    after_answer(1s);
    EXPECT_FALSE(size.note_failure(2 * usual, usual, 1s, {.action = Action::retry, .unavailable = true}));
    EXPECT_EQ(now(), 2 * usual);
}

/// One permit, so that requests come in one order.
struct Growing : TranslatorTest {
    Growing() { service.stated = growing; }

    /// Paragraphs of 100 characters. Returns how many each request held.
    std::vector<std::size_t> send(int count) {
        Texts texts;
        for (int number = 0; number < count; ++number) {
            texts.push_back(std::string(97, 'a') + std::to_string(100 + number));
        }
        EXPECT_TRUE(alone.translate(segments_of(texts), test::languages("en", "es")).failures.empty());
        std::vector<std::size_t> sizes;
        for (const Texts& request : service.requests()) {
            sizes.push_back(request.size());
        }
        return sizes;
    }

    net::PermitGate narrow_gate{{.ceiling = 1}, clock};
    net::Retrier narrow_retrier{narrow_gate};
    Translator alone{service, cache, narrow_retrier};
};

TEST_F(Growing, RequestsOfAPromptServiceGrow) {
    EXPECT_THAT(send(110), ElementsAre(10, 20, 40, 40));
}

TEST_F(Growing, TheUsersCapHolds) {
    service.cap_requests(usual);
    EXPECT_THAT(send(50), Each(10));
}

TEST_F(Growing, ASizeThatIsRefusedIsNotTriedAgain) {
    service.meddle = [](const Texts& sent, Reply& reply) {
        reply.verdict.action = sent.size() > 25 ? Action::split : Action::accept;
    };
    EXPECT_THAT(send(110), ElementsAre(10, 20, 40, 20, 20, 20, 20));
}

TEST_F(Growing, AGrownRequestThatTimesOutIsSentInPartsAndNotAgainWhole) {
    service.meddle = [](const Texts& sent, Reply& reply) {
        if (sent.size() > 25) {
            reply.verdict = {.action = Action::retry, .contact = net::Contact::sent, .overloaded = true};
        }
    };
    EXPECT_THAT(send(110), ElementsAre(10, 20, 40, 20, 20, 20, 20));
    EXPECT_EQ(alone.counts().requests, 7);
}

TEST(Backlog, SpreadsALongDocumentOverThePermitsButNotBelowTheUsualSize) {
    const auto first_request = [](std::size_t paragraphs, std::size_t spread) {
        const text::LanguagePair languages = test::languages("en", "es");
        Queued document{.languages = languages};
        while (document.tickets.size() < paragraphs) {
            document.tickets.push_back(
                std::make_shared<Ticket>(Ticket{{.characters = 100}, test::segment(std::string(100, 'a')), languages}));
        }
        Backlog backlog;
        backlog.add(document, {});
        return backlog.plan({{.segments = 100, .characters = 4 * usual}, usual, spread}, {}).tickets.size();
    };
    EXPECT_EQ(first_request(80, 1), 40);
    EXPECT_EQ(first_request(80, 4), 20);
    EXPECT_EQ(first_request(20, 4), 10);
}

}  // namespace
}  // namespace pdftx::translate
