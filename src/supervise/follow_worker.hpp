#pragma once

#include "supervise/file_watch.hpp"
#include "supervise/interruption.hpp"

namespace pdftx::supervise {

/// Runs one worker until it is gone, passing on its reports, and kills it if a file passes a limit or keeps the run
/// from ending. Returns nothing if it did its work, and throws the error that it ended with. `interruption` may be
/// null.
std::optional<Incident> follow_worker(const Assignment& assignment, Interruption* interruption,
                                      const std::function<void(const Report&)>& hear);

}  // namespace pdftx::supervise
