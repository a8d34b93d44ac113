#include <fmt/core.h>
#include <toml++/toml.h>

#include "base/error.hpp"
#include "base/text_file.hpp"
#include "config/choices.hpp"
#include "config/options.hpp"
#include "config/spelling.hpp"

namespace pdftx::config {
namespace {

toml::table parse(const std::filesystem::path& file) {
    try {
        return toml::parse(read_text_file(file, "config file"));
    } catch (const toml::parse_error& error) {
        // The parser's own words quote the text, which may be a key.
        throw UsageError(
            fmt::format("{}, line {}, column {}: this is not valid TOML. Give each key "
                        "once, with plain spaces, and put text in straight quotes: to = \"es\"",
                        file.string(), error.source().begin.line, error.source().begin.column));
    }
}

std::string as_typed(const toml::node& node, const Option& option, const std::string& where) {
    if (const auto* text = node.as_string()) {
        return text->get();
    }
    if (const auto* yes = node.as_boolean()) {
        return yes->get() ? "true" : "false";
    }
    if (const auto* whole = node.as_integer()) {
        return std::to_string(whole->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return fmt::format("{}", number->get());
    }
    if (const auto* items = node.as_array(); items != nullptr && items->is_homogeneous<std::string>()) {
        std::string list;
        for (const toml::node& item : *items) {
            list += (list.empty() ? "" : option.is_repeatable() ? "\n" : ",") + item.as_string()->get();
        }
        return list;
    }
    throw UsageError(where + ": expected text in quotes, a number, true or false");
}

bool is_a_key(const Option& option) {
    return option.name != "config" && !option.is_flag_only();
}

std::string advice_for_unknown(std::string_view key) {
    std::vector<std::string_view> keys;
    for (const Option& option : all_options()) {
        if (is_a_key(option)) {
            keys.push_back(option.name);
        }
    }
    const std::string_view nearest = nearest_name(key, keys);
    return nearest.empty() ? "the keys are the flags of 'pdftx translate --help'"
                           : fmt::format("did you mean {}?", nearest);
}

}  // namespace

Choices read_config_file(const std::filesystem::path& file) {
    Choices choices;
    for (const auto& [key, node] : parse(file)) {
        const std::string where = fmt::format("{} in {}, line {}", key.str(), file.string(), key.source().begin.line);
        if (node.is_table()) {
            throw UsageError(where + ": the config file has no sections; put every key at the top");
        }
        const Option* option = find_option(key.str());
        if (option == nullptr || !is_a_key(*option)) {
            throw UsageError(where + ": there is no such setting; " + advice_for_unknown(key.str()));
        }
        if (!choices.emplace(option->name, Choice{as_typed(node, *option, where), Origin::config_file, where}).second) {
            throw UsageError(where + ": it is set twice");
        }
    }
    return choices;
}

}  // namespace pdftx::config
