// Sees work through, whatever a PDF library does: it replaces a worker that crashes or passes a limit, and runs the
// suspects alone to find the file that is to blame.
#pragma once

#include "supervise/follow_worker.hpp"

namespace pdftx::supervise {

/// One for a whole run.
class Supervisor {
public:
    explicit Supervisor(Interruption& interruption) : interruption_(interruption) {}

    /// A job::Runner.
    void operator()(const job::Work& work, job::Allowance& allowance, const job::WorkListener& listener);

private:
    struct Batch;

    std::optional<Incident> run_worker(Batch& batch, const std::vector<std::size_t>& tasks);
    void judge(Batch& batch, const Incident& incident, bool was_alone);
    void blame(Batch& batch, const Suspect& suspect, const Incident& incident);

    Interruption& interruption_;
    std::map<std::string, cache::CrashRecord> culprits_;
    std::set<std::string> said_;  ///< By earlier workers, and not to be repeated.
};

/// As job::inspect. A crash or a passed limit is a FileError too.
void inspect(const std::filesystem::path& source, const job::Work& work,
             const std::function<void(const std::string&)>& print);

/// As review::draw_pages.
void draw_pages(const config::Choices& choices, std::span<const review::PageToShow> pages,
                const review::ShowPage& show);

}  // namespace pdftx::supervise
