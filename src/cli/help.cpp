#include "cli/help.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/format.h>

namespace pdftx::cli {
namespace {

constexpr std::size_t screen_width = 80;
constexpr std::size_t option_column = 26;
constexpr std::size_t name_column = 16;

/// A label, then text that starts at `column` and wraps to it.
std::string row(std::string_view label, const std::string& text, std::size_t column) {
    std::string rows;
    std::string line = fmt::format("  {:<{}}", label, column - 3);
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (line.size() + 1 + word.size() > screen_width) {
            rows += line + '\n';
            line.assign(column - 1, ' ');
        }
        line += ' ' + word;
    }
    return rows + line + '\n';
}

std::string option_row(const Option& option) {
    return row(fmt::format("{} {}", option.flag(), option.value_name), help_of(option), option_column);
}

std::vector<std::vector<Option>> in_groups(const std::vector<Option>& options) {
    std::vector<std::vector<Option>> groups;
    for (const Option& option : options) {
        if (groups.empty() || groups.back().front().group != option.group) {
            groups.emplace_back();
        }
        groups.back().push_back(option);
    }
    return groups;
}

std::string explain(const std::vector<Option>& options) {
    std::string text;
    for (const Option& option : options) {
        text += option_row(option);
    }
    return text;
}

std::string explain_by_group(const std::vector<Option>& options) {
    std::string text;
    for (const std::vector<Option>& group : in_groups(options)) {
        text += fmt::format("\n{}:\n{}", group.front().group, explain(group));
    }
    return text +
           "\nMost options are also a variable and a key in the config file:\n"
           "--cache-dir is PDFTX_CACHE_DIR and cache-dir.\n";
}

std::string explain_the_main_ones(const Subcommand& command) {
    std::vector<Option> main;
    std::vector<Option> others;
    for (const Option& option : options_of(command)) {
        const bool is_main = command.main_options.empty() || std::ranges::count(command.main_options, option.name) > 0;
        (is_main ? main : others).push_back(option);
    }
    std::string text = explain(main);
    if (!others.empty()) {
        text += fmt::format("\nMore options, which 'pdftx {} --help-all' explains:\n", command.name);
    }
    for (const std::vector<Option>& group : in_groups(others)) {
        std::string flags;
        for (const Option& option : group) {
            flags += option.flag() + ' ';
        }
        text += row(group.front().group, flags, name_column);
    }
    return text;
}

}  // namespace

std::string program_help(std::span<const Subcommand> commands) {
    std::string examples;
    std::string summaries;
    for (const Subcommand& command : commands) {
        examples += command.examples.substr(0, command.examples.find('\n') + 1);
        summaries += row(command.name, std::string(command.summary), name_column);
    }
    return fmt::format(
        "Examples:\n{}\n{}.\nUsage: pdftx COMMAND [OPTIONS]\n\nCommands:\n{}\n"
        "'pdftx COMMAND --help' shows a command's options, and 'man pdftx' all of them.\n"
        "'pdftx --version' names the versions of pdftx and its libraries.\n",
        examples, program_summary, summaries);
}

std::string command_help(const Subcommand& command, Detail detail) {
    return fmt::format(
        "Examples:\n{}\n{}.\nUsage: pdftx {} {}\n{}{}", command.examples, command.summary, command.name,
        synopsis_of(command),
        command.operand.empty() ? "" : row(command.operand, std::string(command.operand_help), option_column),
        detail == Detail::everything ? explain_by_group(options_of(command)) : explain_the_main_ones(command));
}

std::vector<Option> options_of(const Subcommand& command) {
    std::vector<Option> options;
    std::ranges::copy_if(all_options(), std::back_inserter(options),
                         [&](const Option& option) { return command.takes(option) && !option.is_secret; });
    return options;
}

std::string synopsis_of(const Subcommand& command) {
    if (command.operand.empty()) {
        return "[OPTIONS]";
    }
    return command.takes_many_operands ? fmt::format("[{}...] [OPTIONS]", command.operand)
                                       : fmt::format("{} [OPTIONS]", command.operand);
}

std::string help_of(const Option& option) {
    return option.fallback.empty() ? std::string(option.help) : fmt::format("{} [{}]", option.help, option.fallback);
}

}  // namespace pdftx::cli
