// Files that describe the command line to other programs. The build writes them, so they cannot drift from the tables.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command_line.hpp"

namespace pdftx::cli {

std::string man_page(std::span<const Subcommand> commands);
std::string bash_completion(std::span<const Subcommand> commands);
std::string zsh_completion(std::span<const Subcommand> commands);

/// A Markdown page, with today's options between its lines `<!-- options -->` and `<!-- end of options -->`.
/// Throws std::invalid_argument if it lacks them.
std::string with_options_table(std::string_view page);

struct Vocabulary {
    std::vector<std::string> words;  ///< None if the value is a path, a number or free text.
    bool is_list = false;            ///< Several may be joined with commas.
};

Vocabulary vocabulary_of(const Option& option);

}  // namespace pdftx::cli
