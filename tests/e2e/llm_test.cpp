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

}  // namespace
}  // namespace pdftx::test
