// Other programs, run without a shell. Each gets its own process group, so that a whole pipeline ends with its owner,
// even one that is killed.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"

namespace pdftx {

struct Command {
    std::vector<std::string> arguments;    ///< The first is the program, looked up in our PATH.
    std::vector<std::string> environment;  ///< NAME=value entries, which override inherited ones.
    std::filesystem::path directory;       ///< Empty for ours.
    bool inherit_environment = true;       ///< Never the variables that may hold keys.
};

struct ProcessResult {
    int exit_code = 0;  ///< 128 plus the signal's number if one ended it.
    std::string output;
    std::string errors;
};

/// A running program with all three standard streams connected to us. Use it from one thread at a time.
class ChildProcess {
public:
    /// Throws std::system_error if the program cannot be started, but RunError if that is for a shortage.
    explicit ChildProcess(const Command& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills the process group unless finish() was called.
    ~ChildProcess();

    /// Writes `input` and returns the output before the next `terminator`.
    /// Gives nothing if the program ends, the time is up or a stop is requested.
    std::optional<std::string> exchange(std::string_view input, char terminator, std::chrono::milliseconds timeout,
                                        const std::stop_token& stop = {});

    /// Writes `input`, closes standard input and waits for the end. Call it once. Throws Stopped.
    ProcessResult finish(std::string_view input = {}, const std::stop_token& stop = {});

    /// Signals the program itself, not its children.
    void send_signal(int signal) const;

    /// What it has written to standard error so far, as of the last exchange.
    [[nodiscard]] const std::string& errors() const { return received_.errors; }

private:
    void transfer(std::string_view& input, std::chrono::milliseconds patience);

    int pid_ = 0;
    Descriptor lifeline_;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    ProcessResult received_;
};

/// Runs a program to its end. Throws as ChildProcess does.
ProcessResult run_process(const Command& command, std::string_view input = {});

}  // namespace pdftx
