// A result in the output folder stands in for the stored one, when the store has lost that.
#pragma once

#include "batch/job_context.hpp"

namespace pdftx::batch {

/// The record of what lies in the task's place, if that is whole, untouched and not withdrawn. Writes nothing.
std::optional<cache::FileRecord> recover_record(const Task& task, const SourceFile& source,
                                                const ExistingFile& existing, JobContext& context);

/// Puts it back in the store. False if the file has changed meanwhile.
bool store_again(const cache::FileRecord& record, const std::filesystem::path& result, cache::FileStore& store);

}  // namespace pdftx::batch
