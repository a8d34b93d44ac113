#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/exit_code.hpp"
#include "cli/help.hpp"
#include "cli/manuals/manuals.hpp"
#include "services/registry.hpp"

namespace pdftx::cli {
namespace {

/// A longer vocabulary is for completion only.
constexpr std::size_t most_listed_words = 20;

constexpr std::string_view description = R"(.SH DESCRIPTION
pdftx translates PDFs and keeps their layout.
Pictures, rules and formulas stay; the old text is removed, and the translation is set in its place.
It caches every file and paragraph, so a run pays only for what is new, and the same command resumes after any stop.
Sources are never modified.
.PP
The default service, Apertium, runs on this machine.
No text leaves it unless you name another service or a Redis server.
)";

constexpr std::string_view closing = R"(.SH FILES
.TP
.I \(ti/.config/pdftx/config.toml
Settings. Each key is an option's name without the leading dashes. XDG_CONFIG_HOME moves it.
.TP
.I \(ti/.cache/pdftx
Finished files and paragraphs. XDG_CACHE_HOME moves it.
.TP
.I ./failed_files.txt
The files that failed or were left unfinished, for
.BR "pdftx retry" .
.SH SEE ALSO
The manual, example PDFs, and examples for the config file, cron and systemd are in
.I share/doc/pdftx
below the folder that pdftx was installed in, such as
.IR /usr .
)";

/// Keeps what users copy in ASCII, and keeps a leading dot from being read as a request.
std::string escaped(std::string_view text) {
    std::string result = "\\&";
    for (const char letter : text) {
        switch (letter) {
            case '-':
                result += "\\-";
                break;
            case '\\':
                result += "\\e";
                break;
            case '\'':
                result += "\\(aq";
                break;
            case '~':
                result += "\\(ti";
                break;
            default:
                result += letter;
        }
    }
    return result;
}

std::string entry(std::string_view term, std::string_view argument, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", escaped(term), escaped(argument), escaped(meaning));
}

std::string command_sections(std::span<const Subcommand> commands) {
    std::string synopsis;
    std::string entries;
    for (const Subcommand& command : commands) {
        synopsis += fmt::format("\\fBpdftx {}\\fR {}\n.br\n", escaped(command.name), escaped(synopsis_of(command)));
        entries += entry(command.name, command.operand, fmt::format("{}.", command.summary));
        if (!command.operand.empty()) {
            entries += fmt::format(".br\n\\fI{}\\fR: {}\n", command.operand, escaped(command.operand_help));
        }
        entries += fmt::format(".IP\n.EX\n{}.EE\n", escaped(command.examples));
    }
    return fmt::format(".SH SYNOPSIS\n{}\\fBpdftx \\-\\-version\\fR\n{}.SH COMMANDS\n{}", synopsis, description,
                       entries);
}

std::string option_entry(const Option& option, std::span<const Subcommand> commands) {
    std::string text = entry(option.flag(), option.value_name, help_of(option));
    if (const auto words = vocabulary_of(option).words; !words.empty() && words.size() <= most_listed_words) {
        text += ".br\n" + escaped(fmt::format("Values: {}", fmt::join(words, ", "))) + '\n';
    }
    std::vector<std::string_view> takers;
    for (const Subcommand& command : commands) {
        if (command.takes(option)) {
            takers.push_back(command.name);
        }
    }
    return text + fmt::format(".br\nFor: {}\n", fmt::join(takers, ", "));
}

std::string options_section(std::span<const Subcommand> commands) {
    std::string text =
        ".SH OPTIONS\nDefaults are in brackets.\n"
        "A TIME is typed 250ms, 90s, 10m, 1.5h, 7d or 2w, and a LANG is a BCP 47 tag such as zh or pt\\-BR.\n";
    std::string_view group;
    for (const Option& option : all_options()) {
        if (option.group != group) {
            group = option.group;
            text += fmt::format(".SS {}\n", group);
        }
        text += option.is_secret ? "" : option_entry(option, commands);
    }
    return text + entry("--help", "", "Show examples and the main options") +
           entry("--help-all", "", "Explain every option of a command");
}

std::string environment_section() {
    std::string text = ".SH ENVIRONMENT\nFlags win over variables, and variables over the config file.\n";
    text += entry("PDFTX_OUTPUT_DIR", "and so on",
                  "Each option, except --output and those for cache upkeep and inspection");
    for (const Option& option : all_options()) {
        if (option.is_secret) {
            text += entry(option.variable(), "", fmt::format("{}. It is never taken from a flag", option.help));
        }
    }
    for (const services::ServiceInfo& service : services::all_services()) {
        if (!service.key_variable.empty()) {
            text += entry(service.key_variable, "", fmt::format("The key for {}, if that is not set", service.name));
        }
    }
    return text;
}

std::string exit_section() {
    const auto code = [](int number, std::string_view meaning) { return entry(std::to_string(number), "", meaning); };
    return ".SH EXIT STATUS\n" + code(exit_code::success, "Every file is translated, up to date or skipped") +
           code(exit_code::run_failed, "The run could not work: a bad key, an unreachable service, a full disk") +
           code(exit_code::usage, "The command line or the configuration is wrong") +
           code(exit_code::some_files_failed, "Some files failed; the rest are done") +
           code(exit_code::output_busy, "Another run holds this output folder") +
           code(exit_code::quota, "The service's quota, --max-chars, --max-cost or --max-duration is spent") +
           entry("129, 130, 143", "", "Interrupted by SIGHUP, SIGINT or SIGTERM");
}

}  // namespace

std::string man_page(std::span<const Subcommand> commands) {
    return fmt::format(
        ".TH PDFTX 1 \"\" \"pdftx {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\npdftx \\- {}\n{}{}{}{}{}",
        PDFTX_VERSION, program_summary, command_sections(commands), options_section(commands), environment_section(),
        exit_section(), closing);
}

}  // namespace pdftx::cli
