#include "run_batch.hpp"

#include <spdlog/spdlog.h>

#include "interruption.hpp"
#include "pdftx/base/error.hpp"
#include "pdftx/batch/batch.hpp"
#include "pdftx/batch/failed_list.hpp"
#include "pdftx/batch/plan.hpp"
#include "pdftx/cli/exit_code.hpp"
#include "reporter.hpp"

namespace pdftx::cli {
namespace {

services::AnyService make_service_for(const Settings& settings) {
    if (settings.from && settings.from->reads_as(*settings.to)) {
        throw UsageError("--from and --to are both " + settings.to->name() + "; name another target with --to");
    }
    auto service = services::make_service(settings.service);
    if (const auto objection = service.provider().objection(settings.from, *settings.to)) {
        throw UsageError(*objection);
    }
    return service;
}

std::vector<batch::Task> make_plan(const batch::Inputs& inputs, const Settings& settings) {
    const std::vector<batch::Source> sources = batch::find_sources(inputs, settings.output_dir, settings.cache_dir);
    if (sources.empty()) {
        spdlog::info("found no PDFs to translate");
    }
    const std::vector<batch::Edition> editions = {{*settings.to}};
    return batch::plan(sources, editions, settings.output_dir);
}

/// The long-lived parts of a run, each after those that it uses.
struct Machinery {
    Machinery(const Settings& settings, const services::AnyService& service, const std::stop_token& stop)
        : redis(settings.redis.url.empty() ? nullptr : std::make_unique<cache::Redis>(settings.redis)),
          output(settings.output_dir),
          database(settings.cache_dir),
          store(database),
          paragraphs(database, redis.get()),
          document_jobs(database, redis.get()),
          gate(settings.max_concurrent),
          retrier(gate, settings.retry) {
        if (service.text) {
            translator = std::make_unique<translate::Translator>(*service.text, paragraphs, retrier, stop);
        } else {
            document_translator =
                std::make_unique<translate::DocumentTranslator>(*service.documents, document_jobs, retrier, stop);
        }
    }

    [[nodiscard]] translate::Counts counts() const {
        return translator ? translator->counts() : document_translator->counts();
    }

    batch::Parts parts() { return {rewriter, translator.get(), document_translator.get(), store, output}; }

    std::unique_ptr<cache::Redis> redis;
    batch::OutputFolder output;
    cache::Database database;
    cache::FileStore store;
    cache::ParagraphCache paragraphs;
    cache::DocumentJobs document_jobs;
    net::PermitGate gate;
    net::Retrier retrier;
    std::unique_ptr<translate::Translator> translator;
    std::unique_ptr<translate::DocumentTranslator> document_translator;
    rewrite::Rewriter rewriter;
};

batch::Settings batch_settings(const Settings& settings, const services::Provider& service) {
    return {.from = settings.from,
            .service = service.identity(),
            .jobs = settings.jobs,
            .max_concurrent = settings.max_concurrent,
            .force = settings.force};
}

/// A list that cannot be written must not hide how the run itself went.
bool save_failed_list(const std::filesystem::path& list, const batch::FailedListUpdate& update) {
    try {
        batch::update_failed_list(list, update);
        return true;
    } catch (const std::runtime_error& error) {
        spdlog::error("the failed list was not updated ({}); --failed-list names another file", error.what());
        return false;
    }
}

}  // namespace

int run_batch(const batch::Inputs& inputs, const Settings& settings, Console& console) {
    const auto service = make_service_for(settings);
    const std::vector<batch::Task> tasks = make_plan(inputs, settings);

    const Interruption interruption;
    Machinery machinery(settings, service, interruption.token());
    Reporter reporter(
        console, settings, [&machinery] { return machinery.counts(); }, tasks.size(), machinery.output.root());
    batch::FailedListUpdate update{.roots = inputs.named};

    const std::exception_ptr error =
        batch::run(tasks, batch_settings(settings, service.provider()), machinery.parts(), interruption.token(),
                   [&](const batch::Task& task, const batch::Outcome& outcome) {
                       (outcome.is_done() ? update.done : update.not_done).push_back(task.source.path);
                       reporter.file_ended(task, outcome);
                   });
    const bool listed = save_failed_list(settings.failed_list, update);
    const Summary& summary = reporter.finish(listed ? settings.failed_list : "");

    if (interruption.signal() != 0) {
        spdlog::warn("interrupted; the same command resumes");
        return exit_code::after_signal(interruption.signal());
    }
    if (error) {
        std::rethrow_exception(error);
    }
    return summary.not_done() > 0 ? exit_code::some_files_failed : exit_code::success;
}

}  // namespace pdftx::cli
