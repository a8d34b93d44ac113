#include "cli/run_batch.hpp"

#include "base/log.hpp"
#include "batch/plan.hpp"
#include "cli/exit_code.hpp"
#include "cli/interruption.hpp"
#include "cli/reporter.hpp"
#include "cli/served_pairs.hpp"
#include "cli/supervisor.hpp"
#include "pdftx/error.hpp"

namespace pdftx::cli {
namespace {

/// A shard is cut from the whole plan, so that a clash of results between shards is refused too.
std::vector<batch::Task> make_tasks(const Batch& batch) {
    const Settings& settings = batch.settings;
    const std::vector<batch::Source> sources =
        batch::find_sources(batch.inputs, settings.output_dir, settings.cache_dir);
    if (sources.empty()) {
        log_info("found no PDFs to translate");
    }
    std::vector<batch::Edition> editions;
    for (const text::Language& target : settings.to) {
        for (const rewrite::Layout layout : settings.layouts) {
            editions.push_back({target, settings.pages, layout});
        }
    }
    std::vector<batch::Task> tasks = batch::plan(sources, editions, settings.output_dir);
    if (!batch.is_split_already && settings.shard.count > 1) {
        std::erase_if(tasks, [&](const batch::Task& task) { return !settings.shard.holds(task.source.place); });
    }
    return tasks;
}

struct PlannedBatch {
    const Batch& batch;
    Provision provision;
    std::vector<batch::Task> tasks;
};

/// What the batches of one command share.
class Run {
public:
    Run(const Settings& settings, Console& console, std::size_t files)
        : record_{.max_characters = settings.max_characters}, reporter_(console, settings, files) {
        if (settings.max_duration) {
            record_.deadline = std::chrono::steady_clock::now() + *settings.max_duration;
        }
    }

    /// The next batch may have another service or folder, so an error here does not end it.
    void work_on(PlannedBatch& planned) {
        try {
            translate(planned);
        } catch (const std::runtime_error& error) {
            if (error_) {
                log_error("{}", error.what());
            } else {
                error_ = std::current_exception();
            }
        }
    }

    int finish() {
        // A run that was turned away has nothing to sum up.
        if (error_ && !record_.has_begun) {
            std::rethrow_exception(error_);
        }
        const Summary summary = reporter_.finish();
        if (interruption_.signal() != 0) {
            log_warning("interrupted; the same command resumes");
            return exit_code::after_signal(interruption_.signal());
        }
        if (error_) {
            std::rethrow_exception(error_);
        }
        if (summary.unfinished > 0 && record_.deadline && std::chrono::steady_clock::now() >= *record_.deadline) {
            throw QuotaError("the time given by --max-duration is up; the same command resumes");
        }
        return summary.not_done() > 0 ? exit_code::some_files_failed : exit_code::success;
    }

private:
    void translate(PlannedBatch& planned) {
        const Batch& batch = planned.batch;
        const std::filesystem::path root = batch::OutputFolder::root_of(batch.settings.output_dir);
        batch::FailedListUpdate update{
            .roots = batch.inputs.named, .saved_options = batch.saved_options, .retried = batch.retried};
        // Only the sources on the list matter among those that are done, and they are few.
        const std::set<std::filesystem::path> listed = batch::sources_on(batch.settings.failed_list);
        bool is_any_done = false;

        Supervisor supervisor(
            batch.settings, planned.provision, planned.tasks, {record_, interruption_, reporter_},
            [&](const batch::Task& task, const batch::Outcome& outcome) {
                is_any_done |= outcome.is_done() && !outcome.is_postponed;
                if (!outcome.is_postponed && (!outcome.is_done() || listed.contains(task.source.path))) {
                    (outcome.is_done() ? update.done : update.not_done).push_back({task.source, root / task.result});
                }
                reporter_.file_ended(task, outcome, root);
            });
        const std::exception_ptr error = supervisor.run();
        if (!batch.settings.dry_run) {
            save_failed_list(batch.settings.failed_list, update);
        }
        if (error) {
            std::rethrow_exception(error);
        }
        if (is_any_done && !batch.settings.dry_run) {
            remember_languages(batch.settings, planned.provision);
        }
    }

    /// A list that cannot be written must not hide how the run itself went.
    void save_failed_list(const std::filesystem::path& list, const batch::FailedListUpdate& update) {
        try {
            batch::update_failed_list(list, update);
            if (!update.not_done.empty()) {
                reporter_.files_listed_in(list);
            }
        } catch (const std::runtime_error& error) {
            log_error("the failed list was not updated ({}); --failed-list names another file", error.what());
        }
    }

    Interruption interruption_;
    RunRecord record_;
    Reporter reporter_;
    std::exception_ptr error_;
};

}  // namespace

int run_batches(std::span<const Batch> batches, const Settings& settings, Console& console) {
    // Every mistake in the settings shows before anything is sent.
    std::vector<PlannedBatch> plans;
    std::size_t files = 0;
    for (const Batch& batch : batches) {
        plans.push_back({batch, Provision(batch.settings), make_tasks(batch)});
        files += plans.back().tasks.size();
    }

    Run run(settings, console, files);
    for (PlannedBatch& planned : plans) {
        run.work_on(planned);
    }
    return run.finish();
}

}  // namespace pdftx::cli
