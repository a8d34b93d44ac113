#include <atomic>
#include <latch>
#include <random>
#include <thread>

#include "cache/upkeep.hpp"
#include "fixture.hpp"
#include "support/redis_server.hpp"
#include "translate/estimator.hpp"

namespace pdftx::translate {
namespace {

using namespace std::chrono_literals;
using net::Action;
using services::Reply;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Result run(Translator& translator, const Texts& texts) {
    return translator.translate(segments_of(texts), test::languages("en", "es"));
}

Texts numbered(int count) {
    Texts texts;
    for (int number = 0; number < count; ++number) {
        texts.push_back("text " + std::to_string(number));
    }
    return texts;
}

/// A process with a cache folder of its own.
struct Host {
    Host(ScriptedService& service, const test::RedisServer& server)
        : redis({.url = server.url(), .timeout = 1min}), translator(service, cache, retrier, {}, {.leases = &leases}) {}

    test::TempFolder folder;
    cache::Database database{folder.path()};
    cache::Redis redis;
    cache::ParagraphCache cache{database, &redis};
    cache::Leases leases{&redis, 1h};
    test::InstantClock clock;
    net::PermitGate gate{{.ceiling = 2}, clock};
    net::Retrier retrier{gate};
    Translator translator;
};

TEST(Budget, AnAttemptThatIsCutOffSpendsItsPrice) {
    Budget budget(10, 2);
    const auto free_of_charge = [] { return Counts{}; };
    budget.spend(8, {}, free_of_charge);
    EXPECT_THROW(budget.spend(8, {}, []() -> Counts { throw Stopped(); }), Stopped);
    EXPECT_EQ(budget.left(), 0);
    EXPECT_THROW(budget.spend(1, {}, free_of_charge), OverBudget);
}

TEST_F(TranslatorTest, TheBudgetHoldsWhateverIsBilledInVain) {
    service.stated.segments = 3;
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mutex mutex;
        std::minstd_rand random(seed);
        std::uint64_t billed = 0;
        service.meddle = [&](const auto&, Reply& reply) {
            const std::scoped_lock lock(mutex);
            const auto luck = random() % 4;
            reply.verdict.action = luck < 2 ? Action::retry : Action::accept;
            reply.characters = luck == 0 ? 0 : reply.characters;
            billed += reply.characters;
        };
        cache::clear(database, nullptr, {.paragraphs = true});
        const std::uint64_t limit = 20 + seed * 9;
        Budget budget(limit);
        net::Retrier patient(gate, {.retries = 100});
        Translator limited(service, cache, patient, {}, {.budget = &budget});
        EXPECT_THROW(run(limited, numbered(40)), OverBudget);
        EXPECT_LE(billed, limit);
        EXPECT_EQ(budget.left(), limit - billed);
    }
}

TEST_F(TranslatorTest, ABudgetBelowOneBatchStillMakesProgress) {
    const auto night = [this] {
        Budget budget(7);
        Translator limited(service, cache, retrier, {}, {.budget = &budget});
        run(limited, {"one", "two", "six", "ten"});
    };
    EXPECT_THROW(night(), OverBudget);
    night();
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"one", "two"}, Texts{"six", "ten"}));
}

TEST_F(TranslatorTest, WindingDownKeepsTheRepliesInFlightAndSendsNoMore) {
    std::stop_source wind_down;
    std::latch all_in_flight(permits);
    service.stated.segments = 1;
    service.meddle = [&](const auto&, auto&) {
        all_in_flight.arrive_and_wait();
        wind_down.request_stop();
        std::this_thread::sleep_for(20ms);
    };
    Translator timed(service, cache, retrier, {}, {.wind_down = wind_down.get_token()});
    EXPECT_THROW(run(timed, numbered(20)), Stopped);
    EXPECT_EQ(cache::stats(database).paragraphs.entries, permits);
    EXPECT_THROW(run(timed, {"another"}), Stopped);
    EXPECT_EQ(service.requests().size(), permits);
}

TEST_F(TranslatorTest, AsksOnceForARefusedParagraphButAgainAfterBadLuck) {
    service.meddle = [](const Texts& sent, Reply& reply) {
        reply.verdict = {sent[0] == "refused" ? Action::fail : Action::fail_whole, "no"};
    };
    for (const char* word : {"refused", "unlucky", "refused", "unlucky"}) {
        EXPECT_THAT(result_of({word}).failures, ElementsAre(FieldsAre(0, "no")));
    }
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"refused"}, Texts{"unlucky"}, Texts{"unlucky"}));
    EXPECT_EQ(translator.counts().cache_hits, 0);
}

TEST_F(TranslatorTest, AFullDiskEndsTheRunAndLosesNothingStored) {
    translate({"one"});
    database.read().execute("PRAGMA max_page_count = 1");
    const std::string big(9000, 'x');
    EXPECT_THAT([&] { translate({big}); }, ThrowsMessage<RunError>(HasSubstr("the disk is full")));
    EXPECT_THROW(translate({"two"}), RunError);

    cache::Database reopened(folder.path());
    cache::ParagraphCache with_room(reopened);
    Translator next(service, with_room, retrier);
    run(next, {"one", big});
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"one"}, Texts{big}, Texts{big}));
}

TEST_F(TranslatorTest, ReportsWhatAResultIsMadeOfAndWhatTheCacheSaved) {
    service.stated.segments = 2;
    translate({"one", "two"});
    EXPECT_THAT(result_of({"one", "two", "three", "one", "4"}).inputs, FieldsAre(testing::SizeIs(3), 11, 2));
    EXPECT_THAT(cache::stats(database).paragraphs, FieldsAre(3, 11, 2, 3, 1, 6));
}

TEST_F(TranslatorTest, TheEstimateIsWhatIsThenBilledAndChangesNothing) {
    const test::RedisServer server;
    service.stated.segments = 2;
    Host colleague(service, server);
    Host host(service, server);
    run(host.translator, {"local"});
    server.cli({"FLUSHALL"});
    run(colleague.translator, {"shared"});
    const std::vector<Texts> documents = {{"local", "shared", "a {1}", "<b1>b</b1>", "c", "c", "12"}, {"c", "d"}};
    const auto changes = [&] {
        cache::Transaction transaction = host.database.read();
        cache::Statement row = transaction.query("SELECT total_changes()");
        row.next();
        return row.text(0) + ' ' + server.cli({"DBSIZE"}) + ' ' + std::to_string(service.requests().size());
    };

    const std::string before = changes();
    Estimator estimator(service, host.cache);
    for (const Texts& document : documents) {
        estimator.add(segments_of(document), test::languages("en", "es"));
    }
    EXPECT_EQ(changes(), before);

    Translator real(service, host.cache, host.retrier);
    for (const Texts& document : documents) {
        run(real, document);
    }
    const Counts counts = real.counts();
    EXPECT_EQ(estimator.total(), (Counts{.characters = counts.characters,
                                         .cache_hits = 3,
                                         .cache_misses = 4,
                                         .characters_saved = counts.characters_saved}));
}

TEST_F(TranslatorTest, HostsThatWantTheSameParagraphsInAnyOrderSendEachOnce) {
    const test::RedisServer server;
    constexpr int paragraphs = 60;
    constexpr unsigned hosts = 3;
    service.stated.segments = 4;
    service.meddle = [](const auto&, auto&) { std::this_thread::sleep_for(10ms); };
    std::latch start(hosts);
    std::atomic<std::uint64_t> misses = 0;
    std::vector<std::jthread> runs(hosts);
    for (unsigned seed = 0; seed < hosts; ++seed) {
        runs[seed] = std::jthread([&, seed] {
            Host host(service, server);
            Texts texts = numbered(paragraphs);
            std::ranges::shuffle(texts, std::mt19937(seed));
            start.arrive_and_wait();
            EXPECT_TRUE(run(host.translator, texts).failures.empty());
            misses += host.translator.counts().cache_misses;
        });
    }
    runs.clear();
    Texts sent;
    for (const Texts& request : service.requests()) {
        sent.insert(sent.end(), request.begin(), request.end());
    }
    EXPECT_EQ(sent.size(), paragraphs);
    EXPECT_EQ(misses, paragraphs);
    EXPECT_EQ(server.cli({"KEYS", "pdftx:v1:lease:*"}), "");
}

TEST_F(TranslatorTest, SendsTheRestFirstAndALeasedParagraphOnceItsHolderIsGone) {
    const test::RedisServer server;
    Host host(service, server);
    const std::string lease = "pdftx:v1:lease:paragraph:" + result_of({"one"}).inputs.paragraph_keys.at(0);
    server.cli({"SET", lease, "another's"});
    service.meddle = [&](const auto&, auto&) { server.cli({"PEXPIRE", lease, "200"}); };
    EXPECT_TRUE(run(host.translator, {"one", "two"}).failures.empty());
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"one"}, Texts{"two"}, Texts{"one"}));
}

}  // namespace
}  // namespace pdftx::translate
