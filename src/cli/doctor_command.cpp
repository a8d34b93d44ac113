#include <fmt/core.h>

#include "base/json_line.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/exit_code.hpp"
#include "config/values.hpp"
#include "job/checks.hpp"

namespace pdftx::cli {
namespace {

void show(const Invocation& invocation, const Json& json, const std::string& line) {
    invocation.console.print(invocation.settings.json ? as_line(json) : printable(line) + '\n');
}

void show_settings(const Invocation& invocation) {
    for (const Option& option : all_options()) {
        const auto choice = invocation.choices.find(std::string(option.name));
        if (choice == invocation.choices.end()) {
            continue;
        }
        const auto& [typed, origin, where] = choice->second;
        const std::string value = option.is_secret  ? "***"
                                  : option.is_url() ? config::without_credentials(typed)
                                                    : typed;
        show(invocation, {{"type", "setting"}, {"name", option.name}, {"value", value}, {"origin", where}},
             fmt::format("{:16} {:32} {}", option.name, value, where));
    }
    if (!invocation.settings.json) {
        invocation.console.print("\n");
    }
}

}  // namespace

int doctor_command(const Invocation& invocation) {
    const bool quiet = invocation.settings.quiet;
    if (!quiet) {
        show_settings(invocation);
    }
    int code = exit_code::success;
    for (const auto& [subject, passed, finding] : job::run_checks(invocation.settings)) {
        if (!quiet || !passed) {
            show(invocation, {{"type", "check"}, {"name", subject}, {"ok", passed}, {"finding", finding}},
                 fmt::format("{:6} {:9} {}", passed ? "ok" : "FAILED", subject, finding));
        }
        code = passed ? code : exit_code::run_failed;
    }
    return code;
}

}  // namespace pdftx::cli
