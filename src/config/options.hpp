// The one table of options. Flags, variables, config keys, help and defaults all come from it, so they cannot drift.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "config/settings.hpp"

namespace pdftx::config {

struct Option {
    std::string_view name;        ///< "output-dir": the config key, and the stem of the flag and the variable.
    std::string_view value_name;  ///< For the help; empty for a switch.
    std::string_view group;
    std::string_view help;
    std::string_view fallback;  ///< The default, as a user would type it. Empty for none, or one that is worked out.
    void (*apply)(Settings&, const std::string& value) = nullptr;  ///< Throws UsageError.
    bool is_secret = false;                                        ///< Never taken from a flag, and never shown.

    [[nodiscard]] std::string flag() const;
    [[nodiscard]] std::string variable() const;
    [[nodiscard]] bool is_switch() const { return value_name.empty(); }
    [[nodiscard]] bool is_path() const { return value_name == "DIR" || value_name == "FILE"; }

    /// Its value is then one a line.
    [[nodiscard]] bool is_repeatable() const { return name == "memory" || name == "exclude"; }
    [[nodiscard]] bool is_url() const { return value_name == "URL"; }
    [[nodiscard]] bool shapes_the_result() const { return group == "Translation" && !is_secret; }

    [[nodiscard]] bool is_for_upkeep() const { return group == "Cache upkeep"; }

    /// These say what one command is to delete or replace, so no variable or config file may set them.
    [[nodiscard]] bool is_flag_only() const { return is_for_upkeep() || group == "Inspection" || group == "Texts"; }

    /// Whether `retry` forgets it.
    [[nodiscard]] bool is_for_one_run() const { return group == "This run" || group == "Reports"; }
};

/// In the order of the help.
std::span<const Option> all_options();

/// Takes any letter case, and `_` for `-`. Null if there is none.
const Option* find_option(std::string_view name);

}  // namespace pdftx::config
