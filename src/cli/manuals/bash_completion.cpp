#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/help.hpp"
#include "cli/manuals/manuals.hpp"

namespace pdftx::cli {
namespace {

constexpr std::string_view helpers = R"sh(# Completion of pdftx for bash. The build writes this file.

# These add to COMPREPLY whatever goes on from $typed.
_pdftx_words() {
    mapfile -t COMPREPLY < <(compgen -W "$*" -- "$typed")
}

_pdftx_list() {
    local last=${typed##*,}
    mapfile -t COMPREPLY < <(compgen -P "${typed%"$last"}" -W "$*" -- "$last")
}

_pdftx_paths() {
    compopt -o filenames
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$typed")
}

_pdftx_pdfs() {
    _pdftx_paths -d
    _pdftx_paths -f -X '!*.[pP][dD][fF]'
}

_pdftx() {
    local typed=$2 previous=$3
    COMPREPLY=()
    # bash splits --to=es into three words.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
)sh";

std::string value_action(const Option& option) {
    if (option.is_path()) {
        return option.value_name == "DIR" ? "_pdftx_paths -d" : "_pdftx_paths -f";
    }
    const auto [words, is_list] = vocabulary_of(option);
    return words.empty() ? ":"
                         : fmt::format("{} '{}'", is_list ? "_pdftx_list" : "_pdftx_words", fmt::join(words, " "));
}

std::string operand_action(const Subcommand& command) {
    if (!command.actions.empty()) {
        return fmt::format("_pdftx_words {}", fmt::join(command.actions, " "));
    }
    return command.operand == "LIST" ? "_pdftx_paths -f" : "_pdftx_pdfs";
}

std::string command_cases(const Subcommand& command) {
    std::string flags = "_pdftx_words --help --help-all";
    for (const Option& option : options_of(command)) {
        flags += ' ' + option.flag();
    }
    return fmt::format("        {0}:-*) {1} ;;\n        {0}:*) {2} ;;\n", command.name, flags,
                       command.operand.empty() ? flags : operand_action(command));
}

}  // namespace

std::string bash_completion(std::span<const Subcommand> commands) {
    std::string names;
    std::string cases;
    for (const Subcommand& command : commands) {
        names += fmt::format(" {}", command.name);
        cases += command_cases(command);
    }
    std::string values;
    for (const Option& option : all_options()) {
        if (!option.is_switch() && !option.is_secret) {
            values += fmt::format("        {}) {}; return ;;\n", option.flag(), value_action(option));
        }
    }
    return fmt::format(R"sh({}    if ((COMP_CWORD == 1)); then
        _pdftx_words{} --help --version
        return
    fi
    case $previous in
{}    esac
    case ${{COMP_WORDS[1]}}:$typed in
{}    esac
}}

complete -F _pdftx pdftx
)sh",
                       helpers, names, values, cases);
}

}  // namespace pdftx::cli
