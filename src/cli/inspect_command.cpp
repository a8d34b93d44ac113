#include "base/error.hpp"
#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/exit_code.hpp"
#include "config/password_file.hpp"
#include "supervise/supervisor.hpp"

namespace pdftx::cli {
namespace {

namespace fs = std::filesystem;

fs::path source_of(const Invocation& invocation) {
    std::error_code unknown;
    if (invocation.operands.size() != 1 || fs::is_directory(invocation.operands.front(), unknown)) {
        throw UsageError("name one PDF, as in 'pdftx inspect paper.pdf'");
    }
    fs::path source = invocation.operands.front();
    if (!fs::is_regular_file(source, unknown)) {
        throw UsageError("there is no file called '" + source.string() + "'");
    }
    if (fs::equivalent(source, invocation.settings.boxes, unknown)) {
        throw UsageError("--boxes would replace the source; name another file");
    }
    return source;
}

}  // namespace

int inspect_command(const Invocation& invocation) {
    const fs::path source = source_of(invocation);
    try {
        supervise::inspect(source, {invocation.choices, config::passwords_to_try(invocation.settings.password_file)},
                           [&](const std::string& line) { invocation.console.print(line); });
    } catch (const FileError& error) {
        log_error("{}: {}", source.string(), error.what());
        return exit_code::some_files_failed;
    }
    return exit_code::success;
}

}  // namespace pdftx::cli
