#include "cli/app.hpp"

#include <csignal>

#include "base/error.hpp"
#include "base/log.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/exit_code.hpp"
#include "supervise/worker.hpp"
#include "supervise/worker_process.hpp"

namespace pdftx::cli {
namespace {

int run_command(const std::vector<std::string>& arguments, Console& console) {
    const CommandLine line = parse_command_line(arguments, all_commands());
    if (line.command == nullptr) {
        console.print(line.help);
        return exit_code::success;
    }
    const Choices choices = gather_choices(line.flags, config::current_environment());
    const Settings settings = to_settings(choices);
    using enum Message::Level;
    console.show_from(settings.verbose ? debug : settings.quiet ? warning : info);
    if (!settings.log_file.empty()) {
        console.open_log(settings.log_file);
    }
    return line.command->run({line.operands, line.flags, choices, settings, console});
}

int complain(const std::exception& error, int code) {
    log_error("{}", error.what());
    return code;
}

}  // namespace

int run(const std::vector<std::string>& arguments) {
    // A closed pipe or a limit on file size then fails one write, not the whole process.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    if (arguments.size() == 2 && arguments[0] == supervise::worker_argument) {
        return supervise::live_as_worker(std::atoi(arguments[1].c_str()));
    }
    Console console;
    try {
        const int code = run_command(arguments, console);
        if (const std::error_code error = console.output_error()) {
            log_error("standard output could not be written: {}", error.message());
            return code == exit_code::success ? exit_code::run_failed : code;
        }
        return code;
    } catch (const UsageError& error) {
        return complain(error, exit_code::usage);
    } catch (const OutputBusy& error) {
        return complain(error, exit_code::output_busy);
    } catch (const QuotaError& error) {
        return complain(error, exit_code::quota);
    } catch (const std::exception& error) {
        return complain(error, exit_code::run_failed);
    }
}

}  // namespace pdftx::cli
