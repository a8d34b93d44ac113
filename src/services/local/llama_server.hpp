// A llama-server of our own, on a socket that only this user can reach. It ends with this process, however that ends.
#pragma once

#include <atomic>
#include <thread>

#include "base/child_process.hpp"

namespace pdftx::services::local {

/// Throws RunError, saying how to get it.
void require_llama_server();

class LlamaServer {
public:
    /// Returns once the model is loaded. Throws RunError and Stopped.
    LlamaServer(const Command& command, const std::filesystem::path& socket, const std::stop_token& stop);

    static Command command_for(const std::filesystem::path& model, const std::filesystem::path& socket, int slots);

    [[nodiscard]] bool has_ended() const { return has_ended_; }

private:
    ChildProcess process_;
    ProcessResult ending_;  ///< The reader's until `has_ended_`.
    std::atomic<bool> has_ended_ = false;
    std::jthread reader_;
};

/// A new private folder for the socket.
class SocketFolder {
public:
    SocketFolder();
    SocketFolder(const SocketFolder&) = delete;
    SocketFolder& operator=(const SocketFolder&) = delete;
    ~SocketFolder();

    [[nodiscard]] std::filesystem::path socket() const { return path_ + "/llama.sock"; }

private:
    std::string path_ = "/tmp/pdftx-XXXXXX";  ///< Not TMPDIR: a socket's path has at most 107 bytes.
};

}  // namespace pdftx::services::local
