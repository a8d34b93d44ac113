// All output passes through here, so that a message never lands in the middle of the status line.
#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>
#include <string_view>
#include <system_error>

#include "base/log.hpp"

namespace pdftx::cli {

/// Spells out control characters, with which a file's name or a service's reply could drive the terminal.
std::string printable(std::string_view text);

/// Thread-safe. While it lives, the log's messages go through it.
class Console {
public:
    Console();

    /// Lesser messages reach only the log file. Call it before any thread starts.
    void show_from(Message::Level least) { least_level_ = least; }

    /// To standard output, as it is.
    void print(std::string_view text);

    /// Why something that was printed is lost, if it is.
    [[nodiscard]] std::error_code output_error();

    /// One line to standard error, whatever the log level.
    void say(std::string_view message);

    /// From now on, every message of any level is also appended to this file. Throws UsageError.
    void open_log(const std::filesystem::path& file);

    /// To the log file alone, if there is one; each line gets the time. The first failure is a warning.
    void log(std::string_view lines);

    /// Replaces the status line, which only terminals get. Takes ASCII; empty text removes it.
    void show_status(std::string text);

private:
    void show(const Message& message);
    void erase_status() const;
    void draw_status() const;

    bool is_terminal_;
    std::mutex mutex_;
    std::string status_;
    std::filesystem::path log_file_;
    std::ofstream log_;
    bool has_lost_log_lines_ = false;
    std::error_code output_error_;
    Message::Level least_level_ = Message::Level::info;
    LogListener listener_;
};

}  // namespace pdftx::cli
