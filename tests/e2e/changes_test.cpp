// What must hold when settings, fonts or caches change between runs.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using Changes = EndToEnd;

TEST_F(Changes, AnotherServiceGetsNeitherTheEndpointNorTheKeyOfTheConfiguredOne) {
    add_files(1);
    sandbox.write("my.toml", "service = 'deepl'\napi-key = 's3cret'\nendpoint = 'http://127.0.0.1:1'");
    EXPECT_EQ(translate({"--config", "my.toml"}).exit_code, 0);
    EXPECT_THAT(service.request(0).body, Not(HasSubstr("s3cret")));
    EXPECT_THAT(sandbox.run({"doctor", "--config", "my.toml", "--service", "apertium"}).output,
                Not(HasSubstr("127.0.0.1")));
}

TEST_F(Changes, RetryKeepsAnEndpointWithAnAtSignAndFindsItsQueryAgain) {
    const HttpServer server([](const HttpRequest&) { return HttpResponse{.status = 403}; });
    add_files(1);
    sandbox.environment = {"PDFTX_ENDPOINT=" + server.url() + "/ai/@cf?token=s3cret"};
    sandbox.run({"translate", "in", "--service", "libretranslate"});
    EXPECT_THAT(sandbox.read("failed_files.txt.settings"),
                testing::AllOf(HasSubstr(server.url() + "/ai/@cf"), Not(HasSubstr("s3cret"))));
    sandbox.run({"retry"});
    const std::vector<HttpRequest> requests = server.requests("/ai/@cf/translate");
    ASSERT_EQ(requests.size(), 2U);
    EXPECT_EQ(requests[1].parameters.at("token"), "s3cret");
}

TEST_F(Changes, AModelThatTheServiceIgnoresCostsNothing) {
    add_files(1);
    translate();
    EXPECT_EQ(translate({"--model", "large"}).summary()["cached"], 1);
}

TEST_F(Changes, AResultThatLackedAFontIsSetAgain) {
    add_files(1);
    const std::string latin_only = "<fontconfig><dir>/usr/share/fonts/truetype/liberation</dir></fontconfig>";
    sandbox.environment = {"FONTCONFIG_FILE=" + sandbox.write("fonts.conf", latin_only).string()};
    EXPECT_THAT(translate().errors, HasSubstr("fonts-noto-cjk"));
    sandbox.environment = {};
    const nlohmann::json second = translate().summary();
    EXPECT_EQ(second["translated"], 1);
    EXPECT_EQ(second["requests"], 0);
}

TEST_F(Changes, AWholeResultIsNotReplacedByOneWithGaps) {
    add_files(1);
    translate();
    const std::string whole = sandbox.read("translated/0.zh.pdf");
    service.set_fault([](const HttpRequest& request, int) {
        return request.body.find(sentence(1)) != std::string::npos ? std::optional(HttpResponse{.status = 400})
                                                                   : std::nullopt;
    });
    sandbox.run({"cache", "clear"});
    EXPECT_EQ(translate().exit_code, 3);
    EXPECT_EQ(sandbox.read("translated/0.zh.pdf"), whole);
}

TEST_F(Changes, ANamedSourceIsTranslatedThoughMostOfTheFileIsInTheTarget) {
    std::vector<std::string> lines(
        4, "Las barcas bajaban por el canal cuando los caballos llegaron al molino de la ciudad.");
    lines.insert(lines.end(), {sentence(1), sentence(2)});
    sandbox.write("in/a.pdf", text_pdf(lines));
    EXPECT_EQ(translate({"--to", "es", "--dry-run"}).summary()["skipped"], 1);
    EXPECT_EQ(translate({"--to", "es", "--dry-run", "--from", "en"}).summary()["translated"], 1);
}

}  // namespace
}  // namespace pdftx::test
