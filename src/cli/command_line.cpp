#include "pdftx/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "pdftx/base/error.hpp"
#include "pdftx/cli/options.hpp"

namespace pdftx::cli {
namespace {

constexpr std::size_t help_column = 28;

std::string help_of(const Option& option) {
    return option.fallback.empty() ? std::string(option.help) : fmt::format("{} [{}]", option.help, option.fallback);
}

void add_option(CLI::App& app, const Option& option) {
    CLI::Option* flag = option.is_switch() ? app.add_flag(option.flag()) : app.add_option(option.flag());
    flag->description(help_of(option))->type_name(std::string(option.value_name))->take_last();
    // A secret's flag is hidden, and exists only to be refused without echoing its value.
    flag->group(option.is_secret ? "" : std::string(option.group));
}

void add_command(CLI::App& app, const Subcommand& command, std::vector<std::string>& operands) {
    CLI::App* parser = app.add_subcommand(std::string(command.name), std::string(command.summary));
    parser->group("Commands");
    parser->footer(
        fmt::format("Examples:\n{}\nEach option is also a variable (PDFTX_OUTPUT_DIR) and a key in the "
                    "config file (output-dir).",
                    command.examples));
    if (!command.operand.empty()) {
        parser->add_option(std::string(command.operand), operands, std::string(command.operand_help))->type_name("");
    }
    for (const Option& option : all_options()) {
        if (command.takes(option)) {
            add_option(*parser, option);
        }
    }
}

Choices flags_given(const CLI::App& parser) {
    Choices flags;
    for (const Option& option : all_options()) {
        const CLI::Option* flag = parser.get_option_no_throw(option.flag());
        if (flag == nullptr || flag->results().empty()) {
            continue;
        }
        if (option.is_secret) {
            throw UsageError(
                fmt::format("other users could read {} on a command line; set {} or put it in the config "
                            "file",
                            option.flag(), option.variable()));
        }
        flags[std::string(option.name)] = {flag->results().back(), Origin::flag, option.flag()};
    }
    return flags;
}

}  // namespace

CommandLine parse_command_line(const std::vector<std::string>& arguments, std::span<const Subcommand> commands) {
    CommandLine line;
    CLI::App app("Translates folders of PDFs and keeps their layout.", "pdftx");
    app.get_formatter()->column_width(help_column);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.set_version_flag("--version", "pdftx " PDFTX_VERSION);
    app.require_subcommand(0, 1);
    for (const Subcommand& command : commands) {
        add_command(app, command, line.operands);
    }

    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        return {.help = app.help()};
    } catch (const CLI::CallForVersion& version) {
        return {.help = fmt::format("{}\n", version.what())};
    } catch (const CLI::ParseError& error) {
        const std::vector<CLI::App*> chosen = app.get_subcommands();
        throw UsageError(fmt::format("{}; see 'pdftx {}--help'", error.what(),
                                     chosen.empty() ? "" : chosen.front()->get_name() + " "));
    }

    for (const Subcommand& command : commands) {
        if (const CLI::App* parser = app.get_subcommand(std::string(command.name)); parser->parsed()) {
            line.command = &command;
            line.flags = flags_given(*parser);
            return line;
        }
    }
    throw UsageError("name a command, as in 'pdftx translate ./pdfs'; see 'pdftx --help'");
}

}  // namespace pdftx::cli
