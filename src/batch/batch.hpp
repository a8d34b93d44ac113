// Runs the tasks of a plan on a pool of workers. One file's failure is its own; a RunError ends the run.
#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>

#include "batch/dry_run.hpp"
#include "batch/file_monitor.hpp"
#include "batch/ocr.hpp"
#include "batch/output_folder.hpp"
#include "batch/result_locks.hpp"
#include "batch/settings.hpp"
#include "batch/task.hpp"
#include "cache/file_store.hpp"
#include "cache/passage_lists.hpp"
#include "memory/division.hpp"
#include "rewrite/rewriter.hpp"
#include "translate/document_translator.hpp"

namespace pdftx::batch {

/// What every file's job works with. All are thread-safe.
struct Context {
    const Settings& settings;
    services::Identity service;
    const text::Glossaries& glossaries;
    const memory::Memories& memories;
    Purpose purpose;
    std::span<const std::string> texts;  ///< To translate, if that is the purpose.
    std::span<const std::string> passwords;
    const rewrite::Rewriter& rewriter;
    translate::Translator* translator;  ///< Either this or the next is set.
    translate::DocumentTranslator* document_translator;
    translate::Recall* recall;  ///< Set if the translator is.
    cache::PassageLists& passage_lists;
    cache::FileStore& store;
    cache::Digests& digests;
    OutputFolder& output;
    ResultLocks& locks;
    Ocr* ocr;              ///< Null unless scans are to be recognised.
    DryRun* dry_run;       ///< Set in a dry run, which sends nothing and writes no result.
    FileMonitor* monitor;  ///< May be null.
    std::stop_token stop;
};

/// The outcome of a task that the run did not get to finish.
Outcome unfinished();

/// Hears of every task exactly once, unfinished ones included, and from one thread at a time.
using Listener = std::function<void(std::size_t task, const Outcome&)>;

/// Returns the error that ended the run early, if one did. A requested stop is no error.
std::exception_ptr run(std::span<const Task> tasks, const Context& context, const Listener& listener);

}  // namespace pdftx::batch
