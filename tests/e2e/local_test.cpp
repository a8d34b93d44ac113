// A model on this machine, with the real llama-server where scripts/install-extras has put it.
#include <csignal>
#include <fstream>
#include <thread>

#include "base/sha256.hpp"
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

std::string gguf_header(const std::string& architecture) {
    const auto number = [](std::size_t value, std::size_t width) {
        return static_cast<char>(value) + std::string(width - 1, '\0');
    };
    const std::string key = "general.architecture";
    return "GGUF" + number(3, 4) + number(0, 8) + number(1, 8) + number(key.size(), 8) + key + number(8, 4) +
           number(architecture.size(), 8) + architecture;
}

bool comes_true(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 6000 && !condition(); ++tries) {
        std::this_thread::sleep_for(10ms);
    }
    return condition();
}

struct LocalService : EndToEnd {
    void SetUp() override {
        add_files(1);
        sandbox.environment = {"PATH=" + sandbox.path().string(), "HF_ENDPOINT=" + hub.url()};
    }
    [[nodiscard]] static Arguments local(const Arguments& more) {
        return Arguments{"translate", "in", "--json", "--service", "local", "--from", "en"} + more;
    }
    [[nodiscard]] HttpResponse answer(const HttpRequest& request) const {
        if (request.path == "/api/models/maker/tiny/tree/main") {
            const json file = {{"path", "tiny-Q4_K_M.gguf"}, {"size", weights.size()}, {"lfs", {{"oid", digest}}}};
            return {200, json::array({{{"path", "README.md"}}, file}).dump()};
        }
        if (request.path != "/maker/tiny/resolve/main/tiny-Q4_K_M.gguf") {
            return {404};
        }
        return {206, weights};  // The server cuts the range out of it.
    }

    std::string weights = gguf_header("llama");
    std::string digest = sha256(weights);
    HttpServer hub{[this](const HttpRequest& request) { return answer(request); }};
};

TEST_F(LocalService, DownloadsNothingWhereItCannotWork) {
    EXPECT_THAT(sandbox.run(local({})).errors, HasSubstr("conda-forge llama.cpp"));
    EXPECT_THAT(sandbox.run({"doctor", "--service", "local"}).output, HasSubstr("conda-forge llama.cpp"));
    EXPECT_THAT(sandbox.run(local({"--to", "sv"})).errors, HasSubstr("cannot translate into Swedish"));
    EXPECT_GT(sandbox.run(local({"--dry-run"})).summary()["characters"], 0);
    EXPECT_THAT(hub.requests(), IsEmpty());
}

TEST_F(LocalService, NamesWhatIsWrongWithAModel) {
    sandbox.write("t5.gguf", gguf_header("t5"));
    EXPECT_THAT(sandbox.run(local({"--model", "t5.gguf"})).errors, HasSubstr("encoder-decoder"));
    EXPECT_THAT(sandbox.run(local({"--model", "in/0.pdf"})).errors, HasSubstr("not a GGUF file"));
    EXPECT_THAT(sandbox.run(local({"--model", "../gone"})).errors, HasSubstr("cannot read"));
}

struct RealLlama : LocalService {
    void SetUp() override {
        const fs::path extras = examples().parent_path().parent_path() / "build-extras";
        if (!fs::exists(extras / "has-local-model")) {
            GTEST_SKIP() << "scripts/install-extras installs llama.cpp and a model";
        }
        add_files(1);
        sandbox.environment = {"PATH=" + (extras / "llama/bin").string(), "HF_ENDPOINT=" + hub.url(),
                               "HTTPS_PROXY=" + hub.url(), "LLAMA_API_KEY=unused"};
        fs::create_symlink(extras / "small.gguf", model);
    }
    /// The process that has this test's model, or 0.
    [[nodiscard]] int server() const {
        for (const auto& process : fs::directory_iterator("/proc")) {
            std::ifstream arguments(process.path() / "cmdline");
            std::string line;
            std::getline(arguments, line);
            if (line.starts_with("llama-server") && line.find(model) != std::string::npos) {
                return std::stoi(process.path().filename());
            }
        }
        return 0;
    }

    std::string model = sandbox / "small.gguf";
};

TEST_F(RealLlama, AnswersAndIsNotStartedAgainForACachedNight) {
    const Finished first = sandbox.run(local({"--model", model, "--to", "fr"}));
    EXPECT_GT(first.summary()["output_tokens"], 0) << first;
    EXPECT_EQ(server(), 0);

    sandbox.environment = {"PATH=" + sandbox.path().string()};
    const Finished second = sandbox.run(local({"--model", model, "--to", "fr"}));
    EXPECT_EQ(second.summary()["requests"], 0) << second;
    EXPECT_THAT(second.errors, Not(HasSubstr("llama-server on PATH")));
}

TEST_F(RealLlama, IsRestartedAndEndsWithAKilledRun) {
    add_files(40);
    const auto run = sandbox.start(local({"--model", model, "--to", "fr", "--log-file", "log", "--verbose"}));
    ASSERT_TRUE(comes_true([&] {
        return fs::exists(sandbox / "log") && sandbox.read("log").find(".pdf") != std::string::npos && server() != 0;
    }));
    const int first = server();
    ::kill(first, SIGKILL);
    ASSERT_TRUE(comes_true([&] { return server() != 0 && server() != first; }));
    run->send_signal(SIGKILL);
    EXPECT_TRUE(comes_true([&] { return server() == 0; }));
}

TEST_F(RealLlama, ADownloadResumesIsVerifiedAndHappensOnce) {
    const std::string folder = ".cache/pdftx/models/maker/tiny/";
    sandbox.write(folder + sha256(digest) + ".part", "GGUX");
    EXPECT_THAT(sandbox.run(local({"--model", "maker/tiny"})).errors, HasSubstr("SHA-256"));

    sandbox.write(folder + sha256(digest) + ".part", "GGUF");
    const Finished run = sandbox.run(local({"--model", "maker/tiny:q4_k_m"}));
    EXPECT_THAT(hub.requests().back().headers.at("range"), testing::StartsWith("bytes=4-"));
    EXPECT_EQ(sandbox.read(folder + "q4_k_m.gguf"), weights);
    EXPECT_THAT(run.errors, HasSubstr("this happens once"));
    EXPECT_THAT(run.errors, HasSubstr("could not load the model"));  // It has only a header.

    const std::size_t requests = hub.requests().size();
    sandbox.run(local({"--model", "maker/tiny"}));
    EXPECT_EQ(hub.requests().size(), requests);
    EXPECT_THAT(sandbox.run(local({"--model", "maker/tiny:Q2"})).errors, HasSubstr("among tiny-Q4_K_M.gguf"));
}

}  // namespace
}  // namespace pdftx::test
