#include "cli/commands.hpp"
#include "cli/exit_code.hpp"
#include "cli/reporter.hpp"
#include "supervise/supervisor.hpp"

namespace pdftx::cli {

int run_requests(std::span<const job::Request> requests, const Invocation& invocation) {
    for (const job::Request& request : requests) {
        if (is_default(request.choices, "service") && is_default(request.choices, "to")) {
            invocation.console.say(
                "translating into Spanish with Apertium, the offline default; for Chinese, add "
                "--service local --to zh");
        }
    }
    job::Run run(requests, invocation.settings);
    supervise::Interruption interruption;
    Reporter reporter(invocation.console, invocation.settings, run.planned());
    const job::Totals totals =
        run.run(supervise::Supervisor(interruption), std::bind_front(supervise::draw_pages, invocation.choices),
                {[&](const FileResult& file) { reporter.file_ended(file); },
                 [&](const job::Totals& so_far) { reporter.update(so_far); }});
    reporter.finish(totals);
    if (interruption.signal() != 0) {
        log_warning("interrupted; the same command resumes");
        return supervise::Interruption::exit_code_after(interruption.signal());
    }
    if (totals.error) {
        std::rethrow_exception(totals.error);
    }
    return totals.not_done() > 0 ? exit_code::some_files_failed : exit_code::success;
}

int translate_command(const Invocation& invocation) {
    const job::Request request =
        job::request_for({invocation.operands.begin(), invocation.operands.end()}, invocation.choices);
    return run_requests({&request, 1}, invocation);
}

}  // namespace pdftx::cli
