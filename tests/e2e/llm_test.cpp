#include <atomic>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using nlohmann::json;

HttpResponse chat(const HttpRequest& request) {
    const json body = json::parse(request.body);
    if (body.contains("temperature")) {
        return {400, R"({"error":{"message":"Unsupported value","param":"temperature"}})"};
    }
    json paragraphs = json::parse(body["messages"][1]["content"].get<std::string>());
    for (json& paragraph : paragraphs) {
        paragraph = fake_translation(paragraph.get<std::string>(), "zh");
    }
    const json message = {{"content", "<think>Easy.</think>\n```json\n" + paragraphs.dump() + "\n```"}};
    return {200, json{{"choices", json::array({{{"message", message}, {"finish_reason", "stop"}}})},
                      {"usage", {{"prompt_tokens", 30}, {"completion_tokens", 7}}}}
                     .dump()};
}

struct LanguageModel : EndToEnd {
    HttpServer server{chat};
    Arguments flags = {"--service", "openai", "--endpoint", server.url() + "/v1", "--model", "m", "--retries", "0"};
};

TEST_F(LanguageModel, TokensAreReportedAndARejectedParameterCostsNoRetry) {
    add_files(1);
    const Finished run = translate(flags + Arguments{"--metrics-file", "m.prom"});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.summary()["input_tokens"], 30);
    EXPECT_EQ(run.summary()["output_tokens"], 7);
    EXPECT_THAT(sandbox.read("m.prom"), HasSubstr("pdftx_output_tokens_total 7"));

    const Finished text = sandbox.run(Arguments{"translate", "in", "--to", "zh-TW"} + flags);
    EXPECT_THAT(text.output + text.errors, HasSubstr("30 input tokens, 7 output tokens"));
}

TEST_F(LanguageModel, OpenAisKeyGoesToNobodyElse) {
    add_files(1);
    sandbox.environment = {"OPENAI_API_KEY=s3cret"};
    EXPECT_EQ(translate(flags).exit_code, 0);
    EXPECT_FALSE(server.requests().at(0).headers.contains("authorization"));
}

TEST_F(LanguageModel, OneThatAnswersInProseGetsPlainPrompts) {
    add_files(4);
    const HttpServer prose([](const HttpRequest& request) {
        const json messages = json::parse(request.body)["messages"];
        const std::string text = messages.back()["content"];
        const std::string answer =
            messages.size() > 1 ? "一段译文" : fake_translation(text.substr(text.rfind('\n') + 1), "zh");
        return HttpResponse{200, json{{"choices", json::array({{{"message", {{"content", answer}}}}})}}.dump()};
    });
    const Finished run =
        translate({"--service", "openai", "--endpoint", prose.url(), "--model", "m", "--max-concurrent", "1"});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(prose.requests().size(), 2 + 8);
}

TEST_F(LanguageModel, ANewModelSaysWhyItBillsAgainUnlessExistingResultsAreKept) {
    add_files(2);
    translate(flags);
    sandbox.write("in/1.pdf", numbered_pdf(7));
    const Arguments newer = flags + Arguments{"--model", "newer"};
    EXPECT_EQ(translate(newer + Arguments{"--dry-run"}).summary()["new_settings"], 1);

    const Finished kept = translate(newer + Arguments{"--keep-existing"});
    EXPECT_EQ(kept.file("0.pdf")["status"], "cached");
    EXPECT_EQ(kept.file("1.pdf")["status"], "translated");
    const Finished again = sandbox.run(Arguments{"translate", "in"} + newer);
    EXPECT_THAT(again.output + again.errors, HasSubstr("1 unchanged file, because a setting"));
}

TEST_F(LanguageModel, TheEndpointsQueryCountsButNotItsKeyAndOldEntriesAreFound) {
    add_files(1);
    const auto requests_with = [&](const std::string& query) {
        return translate(flags + Arguments{"--endpoint", server.url() + "/v1" + query}).summary()["requests"];
    };
    EXPECT_EQ(requests_with("?deployment=a&api-key=one"), 1);
    EXPECT_EQ(requests_with("?api-key=two&deployment=a"), 0);
    EXPECT_EQ(requests_with("?deployment=b"), 1);
    EXPECT_EQ(requests_with(""), 1);  // Stores under the keys of version 1.
    EXPECT_EQ(requests_with("?deployment=c"), 0);
    sandbox.run({"cache", "clear", "--files"});
    EXPECT_EQ(requests_with("?deployment=c"), 0);
}

TEST_F(LanguageModel, ATitleThatAFilterRefusesCostsOnlyTheContext) {
    std::string pdf = numbered_pdf(0);
    sandbox.write("plain.pdf", pdf);
    pdf = run_process({.arguments = {"qpdf", "--qdf", sandbox / "plain.pdf", "-"}}).output;
    pdf.insert(pdf.rfind("/Root"), "/Info << /Title (Forbidden matters) >> ");
    sandbox.write("in/a.pdf", pdf);
    std::atomic<int> refusals = 0;
    const HttpServer filter([&](const HttpRequest& request) {
        const bool is_refused = request.body.find("Forbidden") != std::string::npos &&
                                request.body.find("document's title") != std::string::npos;
        refusals += is_refused ? 1 : 0;
        return is_refused ? HttpResponse{403, R"({"error":{"message":"Your input was flagged"}})"} : chat(request);
    });
    const Finished run = translate(flags + Arguments{"--endpoint", filter.url()});
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(refusals, 1);
}

TEST_F(LanguageModel, AnIgnoredTermIsAFindingAndTokensCountAgainstTheCost) {
    sandbox.write("in/a.pdf", text_pdf({"The keeper opens the sluice in the morning."}));
    sandbox.write("terms.csv", "sluice,水闸\n");
    const Arguments priced = flags + Arguments{"--glossary", "terms.csv", "--price", "1000000,2000000", "--from", "en"};
    EXPECT_EQ(translate(priced + Arguments{"--max-cost", "100"}).exit_code, 5);
    EXPECT_THAT(server.requests(), IsEmpty());
    const Finished run = translate(priced);
    EXPECT_EQ(run.summary()["cost"], 30 + 2 * 7);
    EXPECT_THAT(run.file("a.pdf")["findings"].dump(), HasSubstr("term_ignored"));
}

}  // namespace
}  // namespace pdftx::test
