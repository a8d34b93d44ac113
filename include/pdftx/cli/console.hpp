// All output passes through here, so that a message never lands in the middle of the status line.
#pragma once

#include <mutex>
#include <string>
#include <string_view>

namespace pdftx::cli {

/// Spells out control characters, with which a file's name or a service's reply could drive the terminal.
std::string printable(std::string_view text);

/// Thread-safe. While it lives, spdlog's messages go through it.
class Console {
public:
    Console();
    ~Console();

    /// To standard output, as it is.
    void print(std::string_view text);

    /// One line to standard error, whatever the log level.
    void say(std::string_view message);

    /// Replaces the status line, which only terminals get. Takes ASCII; empty text removes it.
    void show_status(std::string text);

private:
    void erase_status() const;
    void draw_status() const;

    bool is_terminal_;
    std::mutex mutex_;
    std::string status_;
};

}  // namespace pdftx::cli
