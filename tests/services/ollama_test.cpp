// The openai service against a real Ollama, if one is installed. A toy model tests the protocol, not translation.
#include <thread>

#include <gmock/gmock.h>

#include "base/child_process.hpp"
#include "services/registry.hpp"
#include "support/reserved_port.hpp"
#include "support/segments.hpp"
#include "support/temp_folder.hpp"
#include "toy_model.hpp"

namespace pdftx::services {
namespace {

using namespace std::chrono_literals;
using net::Action;
using testing::HasSubstr;

struct RealOllama : testing::Test {
    void SetUp() override {
        if (run_process({.arguments = {"sh", "-c", "command -v ollama"}}).exit_code != 0) {
            GTEST_SKIP() << "there is no ollama on PATH";
        }
        // Nobody reads its log, which would fill a pipe.
        server.emplace(command({"sh", "-c", "exec ollama serve >log 2>&1"}));
        const auto deadline = std::chrono::steady_clock::now() + 1min;
        while (run_process(command({"ollama", "list"})).exit_code != 0) {
            ASSERT_LT(std::chrono::steady_clock::now(), deadline) << "ollama did not start";
            std::this_thread::sleep_for(100ms);
        }
    }

    [[nodiscard]] Command command(std::vector<std::string> arguments) const {
        return {.arguments = std::move(arguments),
                .environment = {"HOME=" + home.path().string(), "OLLAMA_MODELS=" + (home / "models").string(),
                                "OLLAMA_HOST=" + address, "OLLAMA_NO_CLOUD=1", "OLLAMA_CONTEXT_LENGTH=3000"},
                .directory = home.path()};
    }

    void install(bool can_stop) const {
        home.write("toy.gguf", test::toy_model(can_stop));
        home.write("Modelfile", "FROM ./toy.gguf\nPARAMETER num_thread 1\n");
        const ProcessResult created = run_process(command({"ollama", "create", "toy", "-f", "Modelfile"}));
        EXPECT_EQ(created.exit_code, 0) << created.errors;
    }

    [[nodiscard]] Reply send(const std::string& text) const {
        const auto service = make_service({.name = "openai", .endpoint = "http://" + address + "/v1", .model = "toy"});
        return service.text->send(
            {.segments = {test::segment("A title"), test::segment(text)}, .languages = test::languages("en", "zh")},
            {});
    }

    test::TempFolder home;
    test::ReservedPort port;
    std::string address = "127.0.0.1:" + std::to_string(port.number());
    std::optional<ChildProcess> server;
};

TEST_F(RealOllama, AnswersWithEveryIdUnlessItCutThePrompt) {
    install(/*can_stop=*/true);
    const Reply reply = send("A paragraph.");
    EXPECT_EQ(reply.verdict.action, Action::accept) << reply.verdict.reason;
    EXPECT_EQ(reply.translations.size(), 2);
    EXPECT_GT(reply.input_tokens, 0);
    EXPECT_GT(reply.output_tokens, 0);

    const net::Verdict overlong = send(std::string(4000, 'a')).verdict;
    EXPECT_EQ(overlong.action, Action::split);
    EXPECT_THAT(overlong.reason, HasSubstr("does not fit"));
}

TEST_F(RealOllama, AMissingModelEndsTheRunAndALoopingOneIsCutOff) {
    const net::Verdict missing = send("A paragraph.").verdict;
    EXPECT_EQ(missing.action, Action::stop);
    EXPECT_THAT(missing.reason, HasSubstr("--model"));

    install(/*can_stop=*/false);
    const Reply reply = send("A paragraph.");
    EXPECT_EQ(reply.verdict.action, Action::split);
    EXPECT_THAT(reply.verdict.reason, HasSubstr("cut off"));
    EXPECT_LT(reply.output_tokens, 1100);
}

}  // namespace
}  // namespace pdftx::services
