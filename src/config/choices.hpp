// Settings are gathered as text, each with its origin, and parsed only once the winner is known. So an error can say
// where a value came from, and another source of settings is one more layer.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "config/settings.hpp"

namespace pdftx::config {

/// Strongest first.
enum class Origin { flag, earlier_run, variable, config_file, fallback };

struct Choice {
    std::string value;
    Origin origin = Origin::fallback;
    std::string where;  ///< For people: "--jobs", "PDFTX_JOBS", "jobs in config.toml, line 3".
};

/// By option name. `a.merge(b)` lays `a` over `b`.
using Choices = std::map<std::string, Choice>;

/// Whether nobody chose this option, which must have a default.
bool is_default(const Choices& choices, const std::string& name);

/// Whether an option says where one service is, or how to get in.
bool belongs_to_the_service(const std::string& name);
bool is_same_service(const std::string& first, const std::string& second);

using Environment = std::map<std::string, std::string>;

/// Without empty variables, which count as unset.
Environment current_environment();

/// Throws UsageError for a file that cannot be read, is not TOML or has an unknown key.
Choices read_config_file(const std::filesystem::path& file);

/// Flags over variables over the config file over defaults. Throws UsageError.
Choices gather_choices(Choices flags, const Environment& environment);

/// Throws UsageError, naming the origin of the bad value.
Settings to_settings(const Choices& choices);

}  // namespace pdftx::config
