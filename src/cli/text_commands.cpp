// `export` and `terms`.
#include <fmt/core.h>

#include "base/json_line.hpp"
#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/exit_code.hpp"
#include "cli/summary.hpp"
#include "job/texts.hpp"
#include "supervise/supervisor.hpp"

namespace pdftx::cli {
namespace {

int run_and_tell(const Invocation& invocation, decltype(job::propose_terms)& run, std::string_view noun,
                 std::string_view if_untranslated) {
    const Settings& settings = invocation.settings;
    supervise::Interruption interruption;
    const job::TextsWritten written =
        run(job::request_for({invocation.operands.begin(), invocation.operands.end()}, invocation.choices),
            supervise::Supervisor(interruption));
    if (!written.is_complete) {
        log_warning("stopped early, so nothing was written");
        return interruption.signal() != 0 ? supervise::Interruption::exit_code_after(interruption.signal())
                                          : exit_code::quota;
    }
    if (settings.json) {
        Json summary = {{"type", "summary"},
                        {"output", settings.output.native()},
                        {"sources", written.sources},
                        {"failed", written.failed},
                        {"rows", written.rows},
                        {"untranslated", written.untranslated},
                        {"requests", written.counts.requests},
                        {"characters", written.counts.characters},
                        {"dry_run", settings.dry_run}};
        if (written.cost) {
            summary["cost"] = *written.cost;
        }
        invocation.console.print(as_line(summary));
    } else if (!settings.quiet || settings.dry_run) {
        std::string text = fmt::format("{} {} from {} to {}\n", settings.dry_run ? "Would write" : "Wrote",
                                       counted(written.rows, noun), counted(written.sources - written.failed, "file"),
                                       printable(settings.output.native()));
        if (written.untranslated > 0) {
            text += fmt::format("Not translated: {}; {}\n", written.untranslated, if_untranslated);
        }
        if (written.counts.characters > 0) {
            text += fmt::format("Service: {}{}\n", counted(written.counts.characters, "character"),
                                written.cost ? ", costing " + money(*written.cost) : "");
        }
        invocation.console.print(text);
    }
    return written.failed > 0 ? exit_code::some_files_failed : exit_code::success;
}

}  // namespace

int export_command(const Invocation& invocation) {
    return run_and_tell(invocation, job::export_paragraphs, "paragraph",
                        "their targets are empty. Translate first, with the same service and settings");
}

int terms_command(const Invocation& invocation) {
    return run_and_tell(invocation, job::propose_terms, "term", "they are left out");
}

}  // namespace pdftx::cli
