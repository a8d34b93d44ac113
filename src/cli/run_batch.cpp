#include "run_batch.hpp"

#include <spdlog/spdlog.h>

#include "interruption.hpp"
#include "machinery.hpp"
#include "pdftx/base/error.hpp"
#include "pdftx/batch/plan.hpp"
#include "pdftx/cli/exit_code.hpp"
#include "reporter.hpp"

namespace pdftx::cli {
namespace {

/// A shard is cut from the whole plan, so that a clash of results between shards is refused too.
std::vector<batch::Task> make_tasks(const Batch& batch) {
    const Settings& settings = batch.settings;
    const std::vector<batch::Source> sources =
        batch::find_sources(batch.inputs, settings.output_dir, settings.cache_dir);
    if (sources.empty()) {
        spdlog::info("found no PDFs to translate");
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

batch::Settings batch_settings(const Settings& settings, const Provision& provision) {
    return {.from = settings.from,
            .service = provision.service.provider().identity(),
            .glossaries = provision.glossaries,
            .passwords = provision.passwords,
            .shares_locked_text = settings.shares_locked_text,
            .skipped = settings.skipped,
            .font = settings.font,
            .jobs = settings.jobs,
            .max_concurrent = settings.max_concurrent,
            .force = settings.force,
            .min_age = settings.min_age};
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
        : time_limit_(settings.max_duration, interruption_.token()),
          budget_(settings.max_characters),
          reporter_(console, settings, files) {}

    /// The next batch may have another service or folder, so an error here does not end it.
    void work_on(const PlannedBatch& planned) {
        try {
            translate(planned);
        } catch (const std::runtime_error& error) {
            if (error_) {
                spdlog::error("{}", error.what());
            } else {
                error_ = std::current_exception();
            }
        }
    }

    int finish() {
        // A run that was turned away has nothing to sum up.
        if (error_ && !has_begun_) {
            std::rethrow_exception(error_);
        }
        const Summary summary = reporter_.finish();
        if (interruption_.signal() != 0) {
            spdlog::warn("interrupted; the same command resumes");
            return exit_code::after_signal(interruption_.signal());
        }
        if (error_) {
            std::rethrow_exception(error_);
        }
        if (summary.unfinished > 0 && time_limit_.wind_down().stop_requested()) {
            throw QuotaError("the time given by --max-duration is up; the same command resumes");
        }
        return summary.not_done() > 0 ? exit_code::some_files_failed : exit_code::success;
    }

private:
    void translate(const PlannedBatch& planned) {
        const Batch& batch = planned.batch;
        Machinery machinery(batch.settings, planned.provision, budget_, time_limit_);
        has_begun_ = true;
        const Reporter::Watch watch(reporter_, [&] { return machinery.figures(); });
        const batch::Parts parts = machinery.parts();
        batch::FailedListUpdate update{.roots = batch.inputs.named, .recipe = batch.recipe, .retried = batch.retried};

        const std::exception_ptr error =
            batch::run(planned.tasks, batch_settings(batch.settings, planned.provision), parts, time_limit_.wind_down(),
                       [&](const batch::Task& task, const batch::Outcome& outcome) {
                           if (!outcome.is_postponed) {
                               (outcome.is_done() ? update.done : update.not_done)
                                   .push_back({task.source, parts.output.root() / task.result});
                           }
                           reporter_.file_ended(task, outcome, parts.output.root());
                       });
        if (!batch.settings.dry_run) {
            save_failed_list(batch.settings.failed_list, update);
        }
        if (error) {
            std::rethrow_exception(error);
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
            spdlog::error("the failed list was not updated ({}); --failed-list names another file", error.what());
        }
    }

    Interruption interruption_;
    TimeLimit time_limit_;
    translate::Budget budget_;
    Reporter reporter_;
    bool has_begun_ = false;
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
    for (const PlannedBatch& planned : plans) {
        run.work_on(planned);
    }
    return run.finish();
}

}  // namespace pdftx::cli
