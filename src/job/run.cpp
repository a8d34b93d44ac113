#include "job/run.hpp"

#include "base/error.hpp"
#include "base/findings.hpp"
#include "base/log.hpp"
#include "batch/paths.hpp"
#include "batch/plan.hpp"
#include "batch/result_name.hpp"
#include "config/saved_options.hpp"
#include "job/input_folders.hpp"
#include "job/named_output.hpp"
#include "job/served_pairs.hpp"
#include "job/unchanged.hpp"

namespace pdftx::job {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

/// The lock is the first thing that a run writes, so a folder that cannot be written shows here.
std::optional<FileLock> lock_output(const config::Settings& settings) try {
    return settings.dry_run ? std::nullopt
                            : std::optional(batch::lock_output_folder(settings.output_dir, settings.shard));
} catch (const std::system_error& error) {
    throw RunError(std::string(error.what()) + "; make the folder writable, or name another with --output-dir");
}

FileResult result_of(const batch::Task& task, const batch::Outcome& outcome, const fs::path& root) {
    return {.source = task.source.path,
            .output = outcome.has_result ? root / task.result : fs::path(),
            .language = task.edition.language.tag(),
            .layout = std::string(name_of(task.edition.layout)),
            .status = outcome.status,
            .reason = outcome.reason,
            .pages = outcome.pages,
            .findings = outcome.findings,
            .is_outdated = outcome.is_outdated,
            .has_new_settings = outcome.has_new_settings,
            .replaces_result = outcome.replaces_result,
            .spent = outcome.spent,
            .is_copy = outcome.status == Status::skipped && outcome.has_result};
}

/// Only a walk of whole folders, none of which has vanished, shows that a source is gone.
bool has_seen_every_source(const Plan& plan, std::span<const fs::path> trusted) {
    return trusted.size() == plan.request.inputs.named.size() &&
           std::ranges::any_of(trusted, [](const fs::path& path) { return fs::is_directory(path); });
}

}  // namespace

Run::Run(std::span<const Request> requests, const config::Settings& settings)
    : plans_(requests.begin(), requests.end()),
      start_(Clock::now()),
      allowance_(allowance_for(settings)),
      report_file_(settings.dry_run ? "" : settings.report) {
    for (const Plan& plan : plans_) {
        totals_.planned += plan.work.tasks.size();
        require_writable(plan, report_file_, "--report");
    }
}

Totals Run::run(const Runner& runner, const review::Painter& painter, const RunListener& listener) {
    // The next request may have another service or folder, so an error does not keep it from being tried.
    for (Plan& plan : plans_) {
        try {
            work_on(plan, runner, listener);
        } catch (const QuotaError& error) {
            note_error(error, Ending::quota);
        } catch (const std::runtime_error& error) {
            note_error(error, Ending::error);
        }
    }
    if (totals_.error && !has_begun_) {
        std::rethrow_exception(totals_.error);
    }
    if (!totals_.error && totals_.unfinished > 0 && allowance_.deadline && Clock::now() >= *allowance_.deadline) {
        const QuotaError time_is_up("the time given by --max-duration is up; the same command resumes");
        note_error(time_is_up, Ending::quota, std::make_exception_ptr(time_is_up));
    }
    totals_.elapsed = Clock::now() - start_;
    if (!report_file_.empty()) {
        write_report(painter);
    }
    return totals_;
}

void Run::write_report(const review::Painter& painter) try {
    write_output(report_file_, report_.page(totals_, painter));
} catch (const std::runtime_error& error) {
    const RunError unwritten(fmt::format("the report {} was not written: {}", report_file_.native(), error.what()));
    note_error(unwritten, Ending::error, std::make_exception_ptr(unwritten));
}

void Run::work_on(Plan& plan, const Runner& runner, const RunListener& listener) {
    const std::optional<FileLock> lock = lock_output(plan.settings);
    const fs::path root = batch::absolute_path(plan.settings.output_dir);
    // Only the sources on the list matter among those that are done, and they are few.
    const std::set<fs::path> listed = batch::sources_on(plan.settings.failed_list);
    batch::FailedListUpdate update{.done = excluded_results(plan, listed),
                                   .roots = inputs_to_trust(plan, listed),
                                   .saved_options = config::options_to_save(plan.request.choices),
                                   .retried = plan.request.retried};
    if (!report_file_.empty() && has_seen_every_source(plan, update.roots)) {
        report_.add_orphans(batch::results_without_source(plan.found, root));
    }
    bool is_any_done = false;
    bool has_results = false;
    bool has_begun = false;

    const auto cost = [&plan](const Counts& counts) {
        return cost_of(counts, plan.settings.price, plan.settings.dry_run);
    };
    std::size_t entries = 0;
    for (const auto& [language, own] : plan.work.memory) {
        entries += own.size();
    }
    const auto on_figures = [&, earlier = totals_](const Figures& figures) {
        has_begun = has_begun_ = true;
        const Figures sum = Figures{earlier.counts, earlier.traffic} + figures;
        totals_.counts = sum.counts;
        totals_.traffic = sum.traffic;
        totals_.memory_used = earlier.memory_used + figures.memory_used;
        totals_.memory_unused = earlier.memory_unused + entries - figures.memory_used;
        if (plan.settings.price) {
            totals_.cost = earlier.cost.value_or(0) + *cost(figures.counts);
            totals_.cost_saved =
                cost({.characters = totals_.counts.characters_saved + totals_.characters_of_cached_files});
        }
        totals_.elapsed = Clock::now() - start_;
        listener.on_progress(totals_);
    };
    const auto on_file = [&](const batch::Task& task, const batch::Outcome& outcome) {
        is_any_done |= outcome.is_done() && !outcome.is_postponed;
        if (!outcome.is_postponed && (!outcome.is_done() || listed.contains(task.source.path))) {
            (outcome.is_done() ? update.done : update.not_done).push_back({task.source, root / task.result});
        }
        FileResult file = result_of(task, outcome, root);
        file.cost = cost(file.spent);
        count(file);
        totals_.characters_of_cached_files += outcome.cached_characters;
        if (!report_file_.empty()) {
            report_.add(task, file);
        }
        if (outcome.has_result && !std::exchange(has_results, true)) {
            totals_.output_dirs.insert(root);
        }
        listener.on_file(file);
    };

    const Unchanged unchanged = find_unchanged(plan);
    std::vector<batch::Task> tasks = std::exchange(plan.work.tasks, {});
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        if (const std::optional<batch::Outcome>& outcome = unchanged.outcomes[index]) {
            on_file(tasks[index], *outcome);
        } else {
            plan.work.tasks.push_back(std::move(tasks[index]));
        }
    }
    if (plan.work.tasks.size() < tasks.size()) {
        on_figures({.memory_used = unchanged.memory_used});
    }
    batch::protect_sources(plan.work.tasks, plan.found.sources, root);

    std::vector<bool> have_ended(plan.work.tasks.size());
    const auto on_task = [&](std::size_t index, const batch::Outcome& outcome) {
        have_ended[index] = true;
        on_file(plan.work.tasks[index], outcome);
    };
    std::exception_ptr error;
    try {
        if (!has_begun || !plan.work.tasks.empty()) {
            runner(plan.work, allowance_, {on_figures, on_task});
        }
    } catch (const std::runtime_error&) {
        if (!has_begun) {
            throw;
        }
        error = std::current_exception();
    }
    for (std::size_t index = 0; index < have_ended.size(); ++index) {
        if (!have_ended[index]) {
            on_task(index, batch::unfinished());
        }
    }
    if (!plan.settings.dry_run) {
        save_failed_list(plan.settings.failed_list, update);
    }
    if (error) {
        std::rethrow_exception(error);
    }
    if (is_any_done && !plan.settings.dry_run) {
        remember_languages(plan.settings, plan.service);
    }
}

void Run::count(const FileResult& file) {
    totals_.translated += file.status == Status::translated ? 1 : 0;
    totals_.cached += file.status == Status::cached ? 1 : 0;
    totals_.skipped += file.status == Status::skipped ? 1 : 0;
    totals_.copied += file.is_copy ? 1 : 0;
    totals_.failed += file.status == Status::failed ? 1 : 0;
    totals_.unfinished += file.status == Status::unfinished ? 1 : 0;
    totals_.pages += file.output.empty() ? 0 : file.pages;
    totals_.new_settings += file.has_new_settings ? 1 : 0;
    totals_.outdated += file.is_outdated ? 1 : 0;
    if (file.cost) {
        totals_.cost_by_language[file.language] += *file.cost;
    }
    totals_.to_check += pages_to_check(file.findings);
}

/// A list that cannot be written must not hide how the run itself went.
void Run::save_failed_list(const fs::path& list, const batch::FailedListUpdate& update) try {
    batch::update_failed_list(list, update);
    if (!update.not_done.empty()) {
        totals_.failed_lists.insert(list);
    }
} catch (const std::runtime_error& error) {
    log_error("the failed list was not updated ({}); --failed-list names another file", error.what());
}

void Run::note_error(const std::runtime_error& error, Ending ending, std::exception_ptr thrown) {
    if (totals_.error) {
        log_error("{}", error.what());
        return;
    }
    totals_.ending = ending;
    totals_.reason = error.what();
    totals_.error = std::move(thrown);
}

}  // namespace pdftx::job
