// Services that limit, fail or go away.
#include <set>

#include "harness/fixture.hpp"
#include "support/nginx.hpp"

namespace pdftx::test {
namespace {

using Throttling = EndToEnd;

/// For --batch-chars, so that no two files share a request.
constexpr const char* one_file = "150";

struct BehindNginx : EndToEnd, testing::WithParamInterface<int> {};

TEST_P(BehindNginx, NoFileIsLostAndNoTextIsSentTwice) {
    add_files(20);
    const LimitingNginx nginx(service.flags().back(), "20r/s", GetParam());
    const Finished run = translate({"--endpoint", nginx.url(), "--max-concurrent", "10", "--batch-chars", one_file});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.summary()["translated"], 20);
    const std::vector<std::string> texts = service.texts();
    EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), texts.size());
}

INSTANTIATE_TEST_SUITE_P(Throttling, BehindNginx, testing::Values(429, 503));

TEST_F(Throttling, AnOutageIsWaitedOutWithoutUsingRetries) {
    add_files(6);
    service.set_fault([](const HttpRequest&, int number) {
        return number >= 1 && number < 6 ? std::optional(HttpResponse{.status = 503}) : std::nullopt;
    });
    const Finished run = translate({"--retries", "0", "--max-concurrent", "3", "--batch-chars", one_file});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.summary()["translated"], 6);
}

TEST_F(Throttling, ALongOutageEndsTheRunAndListsWhatIsLeft) {
    add_files(30);
    service.set_fault([](const HttpRequest&, int) { return HttpResponse{.status = 503}; });
    const Finished run = translate({"--give-up-after", "1s"});
    EXPECT_EQ(run.exit_code, 1) << run;
    EXPECT_THAT(run.errors, HasSubstr("--give-up-after"));
    EXPECT_LT(service.requests(), 30);
    EXPECT_EQ(std::ranges::count(sandbox.read("failed_files.txt"), '\n'), 30);
}

TEST_F(Throttling, AKeyRevokedDuringAnOutageEndsTheRun) {
    add_files(30);
    service.set_fault([](const HttpRequest&, int number) { return HttpResponse{.status = number < 5 ? 503 : 401}; });
    const Finished run = translate({"--max-concurrent", "5", "--batch-chars", one_file});
    EXPECT_EQ(run.exit_code, 1) << run;
    EXPECT_THAT(run.errors, HasSubstr("401"));
    EXPECT_LE(service.requests(), 10);
}

TEST_F(Throttling, APoisonousParagraphFailsOnlyItsFile) {
    add_files(8);
    service.set_fault([](const HttpRequest& request, int) {
        return request.body.find(sentence(5)) != std::string::npos ? std::optional(HttpResponse{.status = 500})
                                                                   : std::nullopt;
    });
    const Finished run = translate({"--retries", "2"});
    EXPECT_EQ(run.summary()["translated"], 7) << run;
    EXPECT_EQ(std::ranges::count(sandbox.read("failed_files.txt"), '\n'), 1);
}

}  // namespace
}  // namespace pdftx::test
