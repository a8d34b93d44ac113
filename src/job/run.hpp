// One run from its requests to its totals: plans, locks, failed lists and limits. A runner does the work in between.
#pragma once

#include "job/plan.hpp"
#include "review/report.hpp"

namespace pdftx::job {

/// The summary, and what only the command shows.
struct Totals : Summary {
    net::TrafficStatus traffic;
    std::set<std::filesystem::path> output_dirs;
    std::set<std::filesystem::path> failed_lists;
    std::exception_ptr error;  ///< Behind `reason`.

    [[nodiscard]] std::size_t not_done() const { return failed + unfinished; }
};

/// Called from one thread at a time.
struct RunListener {
    std::function<void(const FileResult&)> on_file;
    std::function<void(const Totals&)> on_progress;
};

/// Behaves as `do_work`, in this process or in another.
using Runner = std::function<void(const Work&, Allowance&, const WorkListener&)>;

class Run {
public:
    /// The requests must outlive it. The limits span them all, and follow `settings`. Throws UsageError.
    Run(std::span<const Request> requests, const config::Settings& settings);

    [[nodiscard]] std::size_t planned() const { return totals_.planned; }

    /// Call it once. Throws only if no request could begin.
    Totals run(const Runner& runner, const review::Painter& painter, const RunListener& listener);

private:
    void work_on(Plan& plan, const Runner& runner, const RunListener& listener);
    void write_report(const review::Painter& painter);
    void count(const FileResult& file);
    void save_failed_list(const std::filesystem::path& list, const batch::FailedListUpdate& update);
    void note_error(const std::runtime_error& error, Ending ending,
                    std::exception_ptr thrown = std::current_exception());

    std::vector<Plan> plans_;
    std::chrono::steady_clock::time_point start_;
    Allowance allowance_;
    Totals totals_;
    std::filesystem::path report_file_;  ///< Empty for none.
    review::Report report_;
    bool has_begun_ = false;
};

}  // namespace pdftx::job
