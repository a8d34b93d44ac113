#include <stdexcept>

#include <fmt/format.h>

#include "cli/help.hpp"
#include "cli/manuals/manuals.hpp"

namespace pdftx::cli {
namespace {

constexpr std::string_view opening = "<!-- options -->\n";
constexpr std::string_view closing = "<!-- end of options -->\n";

/// Keeps help from being read as Markdown.
std::string escaped(std::string_view text) {
    constexpr std::string_view special = "\\|*_<`";
    std::string result;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) {
            result += '\\';
        }
        result += letter;
    }
    return result;
}

std::string options_table() {
    std::string table = "| Option | Meaning [default] |\n|---|---|\n";
    std::string_view group;
    for (const Option& option : all_options()) {
        if (option.is_secret) {
            continue;
        }
        if (option.group != group) {
            group = option.group;
            table += fmt::format("| **{}** | |\n", group);
        }
        table += fmt::format("| `{}{}{}` | {} |\n", option.flag(), option.is_switch() ? "" : " ", option.value_name,
                             escaped(help_of(option)));
    }
    return table;
}

}  // namespace

std::string with_options_table(std::string_view page) {
    const std::size_t start = page.find(opening);
    const std::size_t end = page.find(closing, start);
    if (end == std::string_view::npos) {
        throw std::invalid_argument("the page lacks the lines <!-- options --> and <!-- end of options -->");
    }
    return fmt::format("{}{}\n{}\n{}", page.substr(0, start), opening, options_table(), page.substr(end));
}

}  // namespace pdftx::cli
