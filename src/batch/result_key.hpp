#pragma once

#include "batch/batch.hpp"
#include "batch/source_file.hpp"

namespace pdftx::batch {

/// Every setting that changes a result belongs here.
std::string result_key(const SourceFile& source, const Edition& edition, const std::string& memory_stamp,
                       const Context& context);

}  // namespace pdftx::batch
