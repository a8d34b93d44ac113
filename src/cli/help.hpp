// The help, written from the tables of commands and options to fit a terminal of 80 columns.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command_line.hpp"

namespace pdftx::cli {

constexpr std::string_view program_summary = "Translate folders of PDFs and keep their layout";

enum class Detail { one_screen, everything };

std::string program_help(std::span<const Subcommand> commands);

/// On one screen, a command with many options explains its main ones and names the rest.
std::string command_help(const Subcommand& command, Detail detail);

/// Those that a user may give it as flags, in the table's order.
std::vector<Option> options_of(const Subcommand& command);

/// "[PATH...] [OPTIONS]".
std::string synopsis_of(const Subcommand& command);

/// The option's help, with its default in brackets.
std::string help_of(const Option& option);

}  // namespace pdftx::cli
