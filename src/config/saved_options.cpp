#include "config/saved_options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "config/options.hpp"
#include "config/values.hpp"

namespace pdftx::config {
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

bool changes_the_service(const Choices& flags, const batch::SavedOptions& saved_options) {
    return flags.contains("service") && saved_options.contains("service") &&
           !is_same_service(flags.at("service").value, saved_options.at("service"));
}

/// The saved options lack an endpoint's login and query. A variable or the config file may still have them.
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

batch::SavedOptions options_to_save(const Choices& choices) {
    batch::SavedOptions saved_options;
    for (const auto& [name, choice] : choices) {
        const Option& option = *find_option(name);
        if (!is_remembered(option, choice)) {
            continue;
        }
        if (option.is_repeatable() && option.is_path()) {
            for (const std::string& file : parse_lines(choice.value)) {
                saved_options[name] += fs::absolute(file).native() + '\n';
            }
        } else if (names_a_path(option, choice.value)) {
            saved_options[name] = fs::absolute(choice.value);
        } else {
            saved_options[name] = option.is_url() ? without_credentials(choice.value) : choice.value;
        }
    }
    // Redis without its password would only refuse; the variable or config file that named it is read again.
    if (saved_options.contains("redis") && saved_options.at("redis") != choices.at("redis").value) {
        saved_options.erase("redis");
    }
    return saved_options;
}

Choices choices_for_retry(Choices flags, const batch::SavedOptions& saved_options, const Environment& environment) {
    const bool has_new_service = changes_the_service(flags, saved_options);
    for (const auto& [name, value] : saved_options) {
        if (find_option(name) == nullptr) {
            throw UsageError("the earlier run set '" + name + "', which this pdftx does not know");
        }
        if (!has_new_service || !belongs_to_the_service(name)) {
            flags.emplace(name, Choice{value, Origin::earlier_run, name + " of the earlier run"});
        }
    }
    Choices choices = gather_choices(std::move(flags), environment);
    complete_endpoint(choices, environment);
    if (!saved_options.empty() && !has_new_service) {
        // What the earlier run left unset stays so, whatever this shell's variables say.
        std::erase_if(choices, [](const auto& entry) {
            const Origin origin = entry.second.origin;
            return find_option(entry.first)->shapes_the_result() &&
                   (origin == Origin::variable || origin == Origin::config_file);
        });
    }
    return choices;
}

}  // namespace pdftx::config
