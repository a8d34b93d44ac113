#include "recipe.hpp"

#include <algorithm>

#include "pdftx/base/error.hpp"
#include "pdftx/cli/options.hpp"
#include "pdftx/cli/values.hpp"

namespace pdftx::cli {
namespace {

namespace fs = std::filesystem;

/// A default is remembered only where another would give another result, or pay for this one again.
bool is_remembered(const Option& option, const Choice& choice) {
    if (option.is_secret || option.is_for_one_run()) {
        return false;
    }
    return choice.origin != Origin::fallback || option.shapes_the_result() || option.name == "output-dir" ||
           option.name == "cache-dir";
}

bool is_url(const std::string& value) {
    return value.find("://") != std::string::npos;
}

/// Apertium's endpoint is a folder.
bool names_a_path(const Option& option, const std::string& value) {
    std::error_code unknown;
    return !value.empty() &&
           (option.is_path() || (option.is_url() && !is_url(value) && fs::is_directory(value, unknown)));
}

bool changes_the_service(const Choices& flags, const batch::Recipe& recipe) {
    return flags.contains("service") && recipe.contains("service") &&
           !is_same_service(flags.at("service").value, recipe.at("service"));
}

/// The recipe lacks an endpoint's login and query. A variable or the config file may still have them.
void complete_endpoint(Choices& choices, const Environment& environment) {
    const auto endpoint = choices.find("endpoint");
    if (endpoint == choices.end() || endpoint->second.origin != Origin::earlier_run) {
        return;
    }
    Choices others = choices;
    others.erase("endpoint");
    others = gather_choices(std::move(others), environment);
    if (others.contains("endpoint") && without_credentials(others.at("endpoint").value) == endpoint->second.value) {
        endpoint->second.value = others.at("endpoint").value;
    }
}

}  // namespace

batch::Recipe recipe_of(const Choices& choices) {
    batch::Recipe recipe;
    for (const auto& [name, choice] : choices) {
        const Option& option = *find_option(name);
        if (!is_remembered(option, choice)) {
            continue;
        }
        if (names_a_path(option, choice.value)) {
            recipe[name] = fs::absolute(choice.value);
        } else {
            recipe[name] = option.is_url() ? without_credentials(choice.value) : choice.value;
        }
    }
    // Redis without its password would only refuse; the variable or config file that named it is read again.
    if (recipe.contains("redis") && recipe.at("redis") != choices.at("redis").value) {
        recipe.erase("redis");
    }
    return recipe;
}

Choices choices_for_retry(Choices flags, const batch::Recipe& recipe, const Environment& environment) {
    const bool has_new_service = changes_the_service(flags, recipe);
    for (const auto& [name, value] : recipe) {
        if (find_option(name) == nullptr) {
            throw UsageError("the earlier run set '" + name + "', which this pdftx does not know");
        }
        if (!has_new_service || !belongs_to_the_service(name)) {
            flags.emplace(name, Choice{value, Origin::earlier_run, name + " of the earlier run"});
        }
    }
    Choices choices = gather_choices(std::move(flags), environment);
    complete_endpoint(choices, environment);
    if (!recipe.empty() && !has_new_service) {
        // What the earlier run left unset stays so, whatever this shell's variables say.
        std::erase_if(choices, [](const auto& entry) {
            const Origin origin = entry.second.origin;
            return find_option(entry.first)->shapes_the_result() &&
                   (origin == Origin::variable || origin == Origin::config_file);
        });
    }
    return choices;
}

}  // namespace pdftx::cli
