// The command line is built from two tables, the commands and the options, and knows nothing else about either.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/choices.hpp"
#include "config/options.hpp"

namespace pdftx::cli {

using config::all_options;
using config::Choices;
using config::Option;
using config::Settings;

class Console;

/// What a command is given to work with.
struct Invocation {
    const std::vector<std::string>& operands;
    const Choices& flags;
    const Choices& choices;
    const Settings& settings;
    Console& console;
};

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    std::string_view examples;
    std::string_view operand;
    std::string_view operand_help;
    bool takes_many_operands = false;
    std::span<const std::string_view> actions;       ///< The words that the operand may be; none if it is a path.
    std::span<const std::string_view> main_options;  ///< Those that the short help explains; none for all.
    int (*run)(const Invocation&) = nullptr;         ///< Returns the exit code.
    bool (*takes)(const Option&) = [](const Option& option) { return !option.is_flag_only(); };
};

struct CommandLine {
    const Subcommand* command = nullptr;  ///< Null when all there is to do is print `help`.
    std::vector<std::string> operands;
    Choices flags;
    std::string help;
};

/// `arguments` are those after the program's name. Throws UsageError.
CommandLine parse_command_line(const std::vector<std::string>& arguments, std::span<const Subcommand> commands);

}  // namespace pdftx::cli
