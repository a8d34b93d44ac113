// Most nights, most files are as they were. They are settled here, many to a transaction and without reading them, so
// that only the others cost a worker, a thread and a message. It takes a strict part of what a file's job would call
// cached; any doubt leaves the task to that job.
#pragma once

#include "job/plan.hpp"

namespace pdftx::job {

struct Unchanged {
    std::vector<std::optional<batch::Outcome>> outcomes;  ///< By task.
    std::size_t memory_used = 0;
};

/// The output folder must be locked, unless it is a dry run. Throws RunError.
Unchanged find_unchanged(const Plan& plan);

}  // namespace pdftx::job
