#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <vector>

#include "base/descriptor.hpp"

namespace pdftx::supervise {

/// Whole messages, over a socket between two processes.
class Connection {
public:
    explicit Connection(Descriptor socket) : socket_(std::move(socket)) {}

    /// Thread-safe. Once this returns, the other side gets the message even if the sender dies, unless it is gone
    /// itself.
    void send(const std::string& message) noexcept;

    /// All messages sent so far. If there is none it waits, until the time is up.
    std::vector<std::string> receive(std::chrono::milliseconds patience);

    /// False once the other side has ended, and its last message has been received.
    [[nodiscard]] bool is_open() const { return socket_.is_open(); }

private:
    std::mutex sending_;
    Descriptor socket_;
    std::string unread_;
};

}  // namespace pdftx::supervise
