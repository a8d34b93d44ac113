#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/help.hpp"
#include "cli/manuals/manuals.hpp"

namespace pdftx::cli {
namespace {

/// For a description within single quotes.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (letter == '\'') {
            result += "'\\'";
        } else if (std::string_view("[]:\\").find(letter) != std::string_view::npos) {
            result += '\\';
        }
        result += letter;
    }
    return result;
}

std::string value_action(const Option& option) {
    if (option.is_path()) {
        return option.value_name == "DIR" ? "_files -/" : "_files";
    }
    const auto [words, is_list] = vocabulary_of(option);
    if (words.empty()) {
        return " ";
    }
    return is_list ? fmt::format("_sequence compadd - {}", fmt::join(words, " "))
                   : fmt::format("({})", fmt::join(words, " "));
}

std::string option_spec(const Option& option) {
    const std::string help = escaped(help_of(option));
    return option.is_switch()
               ? fmt::format("'{}[{}]'", option.flag(), help)
               : fmt::format("'{}=[{}]:{}:{}'", option.flag(), help, option.value_name, value_action(option));
}

std::string operand_action(const Subcommand& command) {
    if (!command.actions.empty()) {
        return fmt::format("({})", fmt::join(command.actions, " "));
    }
    return command.operand == "LIST" ? "_files" : "_files -g \"*.(#i)pdf(-.)\"";
}

std::string command_case(const Subcommand& command) {
    std::vector<std::string> specs = {"'--help[Show the main options]'", "'--help-all[Explain every option]'"};
    for (const Option& option : options_of(command)) {
        specs.push_back(option_spec(option));
    }
    if (!command.operand.empty()) {
        specs.push_back(fmt::format("'{}:{}:{}'", command.takes_many_operands ? "*" : "1", command.operand,
                                    operand_action(command)));
    }
    return fmt::format("    {})\n        _arguments -S \\\n            {}\n        ;;\n", command.name,
                       fmt::join(specs, " \\\n            "));
}

}  // namespace

std::string zsh_completion(std::span<const Subcommand> commands) {
    std::string names;
    std::string cases;
    for (const Subcommand& command : commands) {
        names += fmt::format("        '{}:{}'\n", command.name, escaped(command.summary));
        cases += command_case(command);
    }
    return fmt::format(R"sh(#compdef pdftx
# Completion of pdftx for zsh. The build writes this file.

if ((CURRENT == 2)); then
    local -a choices=(
{}    )
    if [[ $PREFIX == -* ]]; then
        choices=('--help:Show the commands' '--version:Name the versions of pdftx and its libraries')
    fi
    _describe command choices
    return
fi

shift words
((CURRENT--))
case $words[1] in
{}esac
)sh",
                       names, cases);
}

}  // namespace pdftx::cli
