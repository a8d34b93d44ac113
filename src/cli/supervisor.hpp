// Sees a batch through, whatever a PDF library does. Workers are forked from this process, so it starts no thread.
#pragma once

#include "base/file_lock.hpp"
#include "batch/batch.hpp"
#include "cli/file_watch.hpp"
#include "cli/reporter.hpp"
#include "cli/worker.hpp"

namespace pdftx::cli {

class Supervisor {
public:
    /// What the batches of one command share.
    struct Shared {
        RunRecord& record;
        Interruption& interruption;
        Reporter& reporter;
    };

    /// Locks the output folder for all workers. The references must outlive it. Throws OutputBusy.
    Supervisor(const Settings& settings, Provision& provision, std::span<const batch::Task> tasks, const Shared& shared,
               batch::Listener listener);

    /// As batch::run. An error that keeps the batch from beginning is thrown.
    std::exception_ptr run();

private:
    struct Shift;

    std::optional<Incident> run_worker(std::optional<std::size_t> only);
    std::optional<Incident> follow(ForkedProcess& worker, Shift& shift);
    void hear(const news::Item& item, Shift& shift);
    void judge(const Incident& incident, bool was_alone);
    void convict(const Suspect& suspect, const Incident& incident);
    void end(std::size_t task, const batch::Outcome& outcome);

    const Settings& settings_;
    Provision& provision_;
    std::span<const batch::Task> tasks_;
    Shared shared_;
    batch::Listener listener_;
    std::optional<FileLock> lock_;

    std::vector<bool> have_ended_;
    std::vector<std::size_t> suspects_;
    int unexplained_crashes_ = 0;
    bool has_begun_ = false;
    std::exception_ptr error_;
};

}  // namespace pdftx::cli
