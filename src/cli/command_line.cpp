#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "cli/help.hpp"
#include "cli/version.hpp"
#include "config/options.hpp"
#include "config/spelling.hpp"

namespace pdftx::cli {
namespace {

void add_command(CLI::App& app, const Subcommand& command, std::vector<std::string>& operands) {
    CLI::App* parser = app.add_subcommand(std::string(command.name));
    if (!command.operand.empty()) {
        parser->add_option(std::string(command.operand), operands);
    }
    for (const Option& option : all_options()) {
        // A secret's flag exists only to be refused without echoing its value.
        if (command.takes(option)) {
            CLI::Option* flag =
                option.is_switch() ? parser->add_flag(option.flag()) : parser->add_option(option.flag());
            flag->type_name(std::string(option.value_name))
                ->multi_option_policy(option.is_repeatable() ? CLI::MultiOptionPolicy::TakeAll
                                                             : CLI::MultiOptionPolicy::TakeLast);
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
        const std::string all = fmt::format("{}", fmt::join(flag->results(), "\n"));
        flags[std::string(option.name)] = {option.is_repeatable() ? all : flag->results().back(), config::Origin::flag,
                                           option.flag()};
    }
    return flags;
}

/// Null if none was named.
const Subcommand* command_given(const CLI::App& app, std::span<const Subcommand> commands) {
    const auto found = std::ranges::find_if(
        commands, [&](const Subcommand& command) { return app.got_subcommand(std::string(command.name)); });
    return found == commands.end() ? nullptr : &*found;
}

std::string see_help(const Subcommand* command) {
    return command == nullptr ? "see 'pdftx --help'" : fmt::format("see 'pdftx {} --help'", command->name);
}

std::string unknown_command(const std::string& word, std::span<const Subcommand> commands) {
    std::vector<std::string_view> names;
    for (const Subcommand& command : commands) {
        names.push_back(command.name);
    }
    const std::string_view nearest = config::nearest_name(word, names);
    return fmt::format("there is no command '{}'; {}", word,
                       nearest.empty() ? "name one first, as in 'pdftx translate ./pdfs', or " + see_help(nullptr)
                                       : fmt::format("did you mean '{}'?", nearest));
}

/// Never repeats a value, which may be a key.
std::string unknown_flag(const std::string& word, const Subcommand* command) {
    const std::string flag = word.substr(0, word.find('='));
    const std::string name = flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
    const Option* known = config::find_option(name);
    if (known != nullptr && command == nullptr) {
        return fmt::format("{} goes after a command, as in 'pdftx translate ./pdfs {}'", flag, known->flag());
    }
    // Another command's flag may be the start of one of this command's, as --output is of --output-dir.
    const auto begins_with_it = [&](const Option& option) { return option.name.starts_with(name + "-"); };
    if (known != nullptr && !command->takes(*known) && std::ranges::none_of(options_of(*command), begins_with_it)) {
        return fmt::format("'pdftx {}' does not take {}; {}", command->name, flag, see_help(command));
    }
    std::vector<std::string_view> names = {"help", command == nullptr ? "version" : "help-all"};
    for (const Option& option : command == nullptr ? std::vector<Option>() : options_of(*command)) {
        names.push_back(option.name);
    }
    const std::string_view nearest = config::nearest_name(name, names);
    return fmt::format("there is no option {}; {}", flag,
                       nearest.empty() ? see_help(command) : fmt::format("did you mean --{}?", nearest));
}

/// Explains the first argument that nothing took.
std::string unknown_argument(const CLI::App& app, std::span<const Subcommand> commands) {
    // Words that the program itself was left with stand before the command, or in its place.
    const Subcommand* command = app.remaining_size() > 0 ? nullptr : command_given(app, commands);
    std::vector<std::string> words = app.remaining(true);
    std::erase(words, "--");
    const std::string& word = words.at(0);
    if (word.starts_with('-')) {
        return unknown_flag(word, command);
    }
    return command == nullptr
               ? unknown_command(word, commands)
               : fmt::format("'pdftx {}' does not take '{}'; {}", command->name, word, see_help(command));
}

/// In the order that CLI11 wants, and with `help COMMAND` as `COMMAND --help`.
std::vector<std::string> last_first(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments.front() == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    std::ranges::reverse(arguments);
    return arguments;
}

}  // namespace

CommandLine parse_command_line(const std::vector<std::string>& arguments, std::span<const Subcommand> commands) {
    CommandLine line;
    CLI::App app("", "pdftx");
    app.set_help_all_flag("--help-all");
    app.set_version_flag("--version", version_report);
    app.require_subcommand(0, 1);
    for (const Subcommand& command : commands) {
        add_command(app, command, line.operands);
    }
    const auto help = [&](Detail detail) {
        const Subcommand* command = command_given(app, commands);
        return command == nullptr ? program_help(commands) : command_help(*command, detail);
    };

    try {
        app.parse(last_first(arguments));
    } catch (const CLI::CallForHelp&) {
        return {.help = help(Detail::one_screen)};
    } catch (const CLI::CallForAllHelp&) {
        return {.help = help(Detail::everything)};
    } catch (const CLI::CallForVersion& version) {
        return {.help = version.what()};
    } catch (const CLI::ExtrasError&) {
        throw UsageError(unknown_argument(app, commands));
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; {}", error.what(), see_help(command_given(app, commands))));
    }

    line.command = command_given(app, commands);
    if (line.command == nullptr) {
        throw UsageError("name a command, as in 'pdftx translate ./pdfs'; " + see_help(nullptr));
    }
    line.flags = flags_given(*app.get_subcommand(std::string(line.command->name)));
    return line;
}

}  // namespace pdftx::cli
