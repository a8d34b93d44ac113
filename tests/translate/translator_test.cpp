#include <latch>
#include <thread>

#include "base/error.hpp"
#include "fixture.hpp"

namespace pdftx::translate {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST_F(TranslatorTest, PacksDistinctTextsAndSendsNoBareNumbers) {
    EXPECT_THAT(translate({"one", "<b1>two</b1> {1}", "one", "12 {1}"}),
                ElementsAre("ONE", "<b1>TWO</b1> {1}", "ONE", "12 {1}"));
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"one", "<b1>two</b1> {1}"}));
}

TEST_F(TranslatorTest, PaysOnlyForWhatIsNew) {
    translate({"one", "two"});
    translate({"one", "three"});
    result_of({"one"}, "fr");
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"one", "two"}, Texts{"three"}, Texts{"one"}));
    const Counts counts = translator.counts();
    EXPECT_EQ(counts.requests, 3);
    EXPECT_EQ(counts.characters, 14);
    EXPECT_EQ(counts.cache_hits, 1);
    EXPECT_EQ(counts.cache_misses, 4);
    EXPECT_EQ(counts.characters_saved, 3);
}

TEST_F(TranslatorTest, KeysStayAsTheyWereStored) {
    // The SHA-256 of `1:18:scripted0:0:0:2:en2:es0:3:one`.
    cache.store(
        std::vector<cache::Paragraph>{{{"9def00a774737e27222858dff719cef8fc669f268e2a84ae3ef01386655e97ab"}, "uno"}});
    EXPECT_THAT(translate({"one"}), ElementsAre("uno"));
}

TEST_F(TranslatorTest, AsksAgainForACacheEntryThatDoesNotFit) {
    translate({"one {1}"});
    {
        cache::Transaction transaction = database.write();
        transaction.execute("UPDATE paragraphs SET translation = 'uno {7}'");
        transaction.commit();
    }
    EXPECT_THAT(translate({"one {1}"}), ElementsAre("ONE {1}"));
}

TEST_F(TranslatorTest, WorkersNeverSendTheSameTextTwice) {
    service.stated.segments = 3;
    std::vector<std::jthread> workers(8);
    for (std::size_t worker = 0; worker < workers.size(); ++worker) {
        workers[worker] = std::jthread([this, worker] {
            for (std::size_t file = 0; file < 40; ++file) {
                const std::string number = std::to_string((file + worker) % 40);
                EXPECT_THAT(translate({"a" + number, "header"}), ElementsAre("A" + number, "HEADER"));
            }
        });
    }
    workers.clear();
    std::size_t sent = 0;
    for (const Texts& request : service.requests()) {
        sent += request.size();
    }
    EXPECT_EQ(sent, 41);
}

TEST_F(TranslatorTest, OneBigFileUsesEveryPermit) {
    std::latch all_in_flight(permits);
    service.stated.segments = 1;
    service.meddle = [&](const auto&, auto&) { all_in_flight.arrive_and_wait(); };
    EXPECT_THAT(translate({"a", "b", "c", "d"}), ElementsAre("A", "B", "C", "D"));
}

TEST_F(TranslatorTest, OneBigFileUsesEveryPermitBeforeTheServiceIsTrusted) {
    std::latch all_in_flight(permits);
    service.meddle = [&](const auto&, auto&) {
        if (!all_in_flight.try_wait()) {
            all_in_flight.arrive_and_wait();
        }
    };
    Texts texts;
    while (texts.size() < 300) {
        texts.push_back(std::string(97, 'a') + std::to_string(100 + texts.size()));
    }
    EXPECT_TRUE(result_of(texts).failures.empty());
    EXPECT_EQ(service.requests().front().size(), 160 / permits);
}

TEST_F(TranslatorTest, ManyTinyFilesUseEveryPermitOfAModel) {
    service.has_context = true;
    std::latch all_in_flight(permits);
    service.meddle = [&](const auto&, auto&) { all_in_flight.arrive_and_wait(); };
    std::vector<std::jthread> workers;
    for (const char* word : {"a", "b", "c", "d"}) {
        workers.emplace_back([this, word] { EXPECT_TRUE(result_of({word}).failures.empty()); });
    }
}

TEST_F(TranslatorTest, AStopVerdictEndsAllRequestsAndKeepsWhatArrived) {
    service.meddle = [](const Texts& sent, services::Reply& reply) {
        if (sent != Texts{"one"}) {
            reply.verdict.action = sent.size() > 1 ? net::Action::fail : net::Action::stop_quota;
        }
    };
    EXPECT_THROW(translate({"one", "two"}), QuotaError);
    EXPECT_THROW(translate({"three"}), QuotaError);
    EXPECT_THAT(translate({"one"}), ElementsAre("ONE"));
    EXPECT_EQ(service.requests().size(), 3);
}

TEST_F(TranslatorTest, AStrayExceptionCostsOnlyTheParagraphsOfItsRequest) {
    service.stated.segments = 2;
    service.meddle = [](const Texts& sent, auto&) {
        if (sent.front() == "odd") {
            throw std::out_of_range("oops");
        }
    };
    EXPECT_THAT(result_of({"one", "two", "odd", "beside", "six"}).failures,
                ElementsAre(FieldsAre(2, "internal error: oops"), FieldsAre(3, "internal error: oops")));
    EXPECT_THAT(translate({"beside", "later"}), ElementsAre("BESIDE", "LATER"));
}

TEST_F(TranslatorTest, AStrayExceptionBeforeSendingCostsOnlyItsFile) {
    service.when_asked_for_limits = [] { throw std::out_of_range("oops"); };
    EXPECT_THROW(translate({"one"}), std::out_of_range);
    service.when_asked_for_limits = [] {};
    EXPECT_THAT(translate({"one", "two"}), ElementsAre("ONE", "TWO"));
}

TEST_F(TranslatorTest, AStopRequestEndsTheWait) {
    service.meddle = [this](const auto&, services::Reply& reply) {
        stop.request_stop();
        reply.verdict.action = net::Action::retry;
    };
    EXPECT_THROW(translate({"one"}), Stopped);
    EXPECT_THROW(translate({"two"}), Stopped);
    EXPECT_EQ(service.requests().size(), 1);
}

}  // namespace
}  // namespace pdftx::translate
