#include "cli/help.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "cli/commands.hpp"

namespace pdftx::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string help(const std::vector<std::string>& arguments) {
    return parse_command_line(arguments, all_commands()).help;
}

void expect_fits(const std::string& text, std::size_t most_lines) {
    EXPECT_THAT(text, testing::StartsWith("Examples:\n  pdftx "));
    std::istringstream input(text);
    std::size_t lines = 0;
    for (std::string line; std::getline(input, line); ++lines) {
        EXPECT_LE(line.size(), 80) << line;
    }
    EXPECT_LE(lines, most_lines) << text;
}

TEST(Help, OpensWithExamplesFitsAScreenAndNamesEveryOption) {
    expect_fits(help({"--help"}), 24);
    for (const Subcommand& command : all_commands()) {
        const std::string name(command.name);
        const std::string brief = help({name, "--help"});
        const std::string full = help({name, "--help-all"});
        expect_fits(brief, 32);
        expect_fits(full, 100);
        EXPECT_EQ(help({"help", name}), brief);
        for (const Option& option : options_of(command)) {
            EXPECT_THAT(brief, ContainsRegex(" " + option.flag() + "[ \n]"));
            EXPECT_THAT(full, HasSubstr("\n  " + option.flag() + " "));
        }
        for (const std::string_view main : command.main_options) {
            EXPECT_THAT(brief, HasSubstr("\n  --" + std::string(main) + " "));
        }
    }
}

TEST(Help, EveryExampleParses) {
    for (const Subcommand& command : all_commands()) {
        std::istringstream examples{std::string(command.examples)};
        for (std::string line; std::getline(examples, line);) {
            std::istringstream words(line.substr(line.find(command.name)));
            const std::vector<std::string> arguments{std::istream_iterator<std::string>(words), {}};
            EXPECT_EQ(parse_command_line(arguments, all_commands()).command, &command) << line;
        }
    }
}

TEST(Help, TheVersionNamesTheLibraries) {
    const std::string report = help({"--version"});
    for (const std::string name : {"qpdf", "poppler", "HarfBuzz", "fontconfig", "libcurl", "SQLite", "hiredis", "ICU",
                                   "OpenSSL", "CLI11", "toml..", "nlohmann-json", "fmt"}) {
        EXPECT_THAT(report, ContainsRegex("\n  " + name + " +[0-9]+\\.[0-9]+\\.[0-9]+"));
    }
}

TEST(Help, AMistakeSuggestsWhatWasMeant) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes = {
        {{"transalte", "pdfs", "--to", "es"}, "did you mean 'translate'?"},
        {{"Retry"}, "did you mean 'retry'?"},
        {{"paper.pdf"}, "name one first"},
        {{"--verison"}, "did you mean --version?"},
        {{"--quiet", "translate", "."}, "--quiet goes after a command"},
        {{"translate", ".", "--max-concurent", "3"}, "did you mean --max-concurrent?"},
        {{"translate", "--output", "x"}, "did you mean --output-dir?"},
        {{"translate", "--dry_run"}, "did you mean --dry-run?"},
        {{"translate", "-to", "es"}, "did you mean --to?"},
        {{"translate", "--zzzzzz"}, "--zzzzzz; see 'pdftx translate --help'"},
        {{"translate", "--apikey=secret"}, "there is no option --apikey;"},
        {{"doctor", "--apikey", "secret"}, "there is no option --apikey;"},
        {{"doctor", "pdfs"}, "'pdftx doctor' does not take 'pdfs'"},
        {{"cache", "stats", "--to", "es"}, "'pdftx cache' does not take --to"},
    };
    for (const auto& mistake : mistakes) {
        EXPECT_THAT([&] { help(mistake.first); }, testing::ThrowsMessage<UsageError>(testing::AllOf(
                                                      HasSubstr(mistake.second), testing::Not(HasSubstr("secret")))));
    }
}

}  // namespace
}  // namespace pdftx::cli
