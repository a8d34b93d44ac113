#pragma once

#include "batch/job_context.hpp"

namespace pdftx::batch {

/// One task, from lookup to result. Throws FileError, RunError, Stopped and std::system_error.
Outcome run_file_job(const Task& task, JobContext& context, const std::shared_ptr<translate::Spending>& spending);

}  // namespace pdftx::batch
