// Tasks that give texts and no PDF, for `export` and `terms`. They throw as `run_file_job` does.
#pragma once

#include "batch/job_context.hpp"

namespace pdftx::batch {

/// The source's paragraphs, with what the memory and the caches have for them.
Outcome list_paragraphs(const Task& task, JobContext& context);

/// The context's texts, translated into the task's language.
Outcome translate_texts(const Task& task, JobContext& context, const std::shared_ptr<translate::Spending>& spending);

}  // namespace pdftx::batch
