#include "config/choices.hpp"

#include <pwd.h>
#include <unistd.h>

#include "base/ascii.hpp"
#include "base/cores.hpp"
#include "base/error.hpp"
#include "config/options.hpp"

namespace pdftx::config {
namespace {

namespace fs = std::filesystem;

Choice by_default(std::string_view value) {
    return {std::string(value), Origin::fallback, "default"};
}

/// Empty for a user who has none.
fs::path home_folder(const Environment& environment) {
    if (const auto home = environment.find("HOME"); home != environment.end()) {
        return home->second;
    }
    const passwd* user = ::getpwuid(::geteuid());
    return user != nullptr ? user->pw_dir : "";
}

fs::path xdg_folder(const Environment& environment, const std::string& variable, const fs::path& below_home) {
    const auto chosen = environment.find(variable);
    const bool is_usable = chosen != environment.end() && chosen->second.starts_with('/');
    return (is_usable ? fs::path(chosen->second) : home_folder(environment) / below_home) / "pdftx";
}

/// A shell does this for most flags, but nothing does for `--flag=~/x`, a crontab's variables or a config file.
Choices with_home_expanded(Choices choices, const Environment& environment) {
    for (auto& [name, choice] : choices) {
        for (std::size_t at = 0; find_option(name)->is_path() && at < choice.value.size();) {
            if (choice.value.compare(at, 2, "~/") == 0) {
                choice.value.replace(at, 1, home_folder(environment));
            }
            at = std::min(choice.value.find('\n', at), choice.value.size()) + 1;
        }
    }
    return choices;
}

Choices from_variables(const Environment& environment) {
    Choices choices;
    for (const Option& option : all_options()) {
        if (const auto found = environment.find(option.variable());
            found != environment.end() && !option.is_flag_only()) {
            choices.emplace(option.name, Choice{found->second, Origin::variable, found->first});
        }
    }
    return choices;
}

Choices from_config_file(const Choices& stronger, const Environment& environment) {
    if (const auto named = stronger.find("config"); named != stronger.end()) {
        return read_config_file(named->second.value);
    }
    const fs::path usual = xdg_folder(environment, "XDG_CONFIG_HOME", ".config") / "config.toml";
    std::error_code unknown;
    if (!fs::exists(usual, unknown)) {
        return {};
    }
    Choices choices = read_config_file(usual);
    choices["config"] = by_default(usual.native());
    return choices;
}

Choices fallbacks(const Environment& environment) {
    Choices choices = {{"jobs", by_default(std::to_string(usable_cores()))},
                       {"cache-dir", by_default(xdg_folder(environment, "XDG_CACHE_HOME", ".cache").native())}};
    for (const Option& option : all_options()) {
        if (!option.fallback.empty()) {
            choices.emplace(option.name, by_default(option.fallback));
        }
    }
    return choices;
}

/// What a layer says about its own service means nothing to another, whose key must not go to that endpoint.
void lay_under(Choices& choices, Choices weaker) {
    if (choices.contains("service") && weaker.contains("service") &&
        !is_same_service(choices.at("service").value, weaker.at("service").value)) {
        std::erase_if(weaker, [](const auto& entry) { return belongs_to_the_service(entry.first); });
    }
    choices.merge(weaker);
}

/// The default target, and the key from the service's customary variable.
void add_service_choices(Choices& choices, const Environment& environment) {
    const services::Settings service = to_settings(choices).service;
    choices.emplace("to", by_default(services::find_service(service.name).default_target));

    const auto customary = environment.find(std::string(services::key_variable_for(service)));
    const auto key = choices.find("api-key");
    if (customary != environment.end() && (key == choices.end() || key->second.origin > Origin::variable)) {
        choices["api-key"] = {customary->second, Origin::variable, customary->first};
    }
}

}  // namespace

bool belongs_to_the_service(const std::string& name) {
    return name == "endpoint" || name == "model" || name == "api-key" || name == "region" || name == "app-id";
}

bool is_same_service(const std::string& first, const std::string& second) {
    return ascii_lower(first) == ascii_lower(second);
}

bool is_default(const Choices& choices, const std::string& name) {
    return choices.at(name).origin == Origin::fallback;
}

Environment current_environment() {
    Environment environment;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const auto equals = text.find('='); equals != std::string_view::npos && equals + 1 < text.size()) {
            environment.emplace(text.substr(0, equals), text.substr(equals + 1));
        }
    }
    return environment;
}

Choices gather_choices(Choices flags, const Environment& environment) {
    Choices choices = with_home_expanded(std::move(flags), environment);
    lay_under(choices, with_home_expanded(from_variables(environment), environment));
    lay_under(choices, with_home_expanded(from_config_file(choices, environment), environment));
    choices.merge(fallbacks(environment));
    add_service_choices(choices, environment);
    return choices;
}

Settings to_settings(const Choices& choices) {
    Settings settings;
    for (const auto& [name, choice] : choices) {
        try {
            find_option(name)->apply(settings, choice.value);
        } catch (const UsageError& error) {
            throw UsageError(choice.where + ": " + error.what());
        }
    }
    settings.service.models_folder = settings.cache_dir / "models";
    settings.service.slots = settings.max_concurrent;
    if (choices.contains("failed-list") && is_default(choices, "failed-list")) {
        settings.failed_list = settings.shard.own(settings.failed_list);
    }
    return settings;
}

}  // namespace pdftx::config
