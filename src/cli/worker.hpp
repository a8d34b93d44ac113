// The process that does a batch's work, on its pool of threads. It says nothing to the user: all goes to its
// supervisor.
#pragma once

#include <map>
#include <set>

#include "base/forked_process.hpp"
#include "batch/task.hpp"
#include "cache/crash_records.hpp"
#include "cli/interruption.hpp"
#include "cli/provision.hpp"
#include "translate/budget.hpp"

namespace pdftx::cli {

/// What one command has used up and learnt, over all its workers.
struct RunRecord {
    std::optional<std::uint64_t> max_characters;
    std::optional<std::chrono::steady_clock::time_point> deadline;
    std::uint64_t characters_spent = 0;
    std::set<std::string> uploads;                       ///< Keys of the documents that may have been billed.
    std::map<std::string, cache::CrashRecord> culprits;  ///< By the SHA-256 of the source.
    std::set<std::string> warnings;
    bool has_begun = false;  ///< Some worker got as far as opening the caches.
};

struct Assignment {
    const Settings& settings;
    Provision& provision;
    std::span<const batch::Task> tasks;
    const std::vector<bool>& have_ended;  ///< One a task.
    std::optional<std::size_t> only;      ///< A suspect, to be run alone.
};

/// The culprits that this version of pdftx knows.
cache::CrashRecords culprits_in(cache::Database& database);

/// The whole life of a worker. The supervisor must hold the output folder's lock.
void work(const Assignment& assignment, const RunRecord& record, Interruption& interruption, Outbox& outbox);

}  // namespace pdftx::cli
