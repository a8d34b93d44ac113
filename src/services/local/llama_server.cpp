#include "services/local/llama_server.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <unistd.h>

#include "base/cores.hpp"
#include "base/error.hpp"
#include "net/clock.hpp"
#include "net/http.hpp"

namespace pdftx::services::local {
namespace {

using namespace std::chrono_literals;

/// Enough for the longest paragraph, its prompt and its translation.
constexpr int tokens_in_a_slot = 2048;

constexpr auto longest_start = 10min;
constexpr std::size_t longest_last_words = 400;

}  // namespace

void require_llama_server() try {
    run_process({.arguments = {"llama-server", "--version"}});
} catch (const std::system_error&) {
    throw RunError(
        "--service local needs llama.cpp's llama-server on PATH, which under cron is short; get it with `conda "
        "install -c conda-forge llama.cpp`, or from https://github.com/ggml-org/llama.cpp/releases");
}

Command LlamaServer::command_for(const std::filesystem::path& model, const std::filesystem::path& socket, int slots) {
    // Its threads sleep rather than spin, which leaves the cores to layout between tokens.
    return {.arguments = {"llama-server", "--model", model, "--host", socket, "--parallel", std::to_string(slots),
                          "--ctx-size", std::to_string(slots * tokens_in_a_slot), "--threads",
                          std::to_string(usable_cores()), "--poll", "0", "--cache-ram", "0", "--no-webui", "--offline",
                          "--log-verbosity", "1"},
            .environment = {"OMP_WAIT_POLICY=passive"}};
}

LlamaServer::LlamaServer(const Command& command, const std::filesystem::path& socket, const std::stop_token& stop)
    : process_(command), reader_([this](const std::stop_token& closing) {
          try {
              ending_ = process_.finish({}, closing);
              has_ended_ = true;
          } catch (const Stopped&) {
              return;
          }
      }) {
    net::HttpClient client;
    const net::Request health{.url = "http://localhost/health", .timeout = 5s, .socket = socket};
    const auto deadline = std::chrono::steady_clock::now() + longest_start;
    while (client.send(health, stop).status != 200) {
        if (has_ended_) {
            std::string words = ending_.errors;
            words.erase(0, words.size() - std::min(words.size(), longest_last_words));
            std::ranges::replace(words, '\n', ' ');
            throw RunError(
                fmt::format("llama-server could not load the model (exit code {}): {}; it may need more "
                            "memory, or a newer llama.cpp",
                            ending_.exit_code, words));
        }
        if (std::chrono::steady_clock::now() > deadline) {
            throw RunError("llama-server did not load the model in 10 minutes");
        }
        net::real_clock().sleep_for(50ms, stop);
    }
}

SocketFolder::SocketFolder() {
    if (::mkdtemp(path_.data()) == nullptr) {
        throw RunError("cannot make a folder in /tmp for llama-server's socket");
    }
}

SocketFolder::~SocketFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace pdftx::services::local
