#pragma once

#include "batch/batch.hpp"
#include "batch/key_locks.hpp"
#include "batch/result_key.hpp"
#include "batch/worker_pool.hpp"

namespace pdftx::batch {

/// What the jobs of one run share.
struct JobContext : Context {
    explicit JobContext(const Context& context) : Context(context) {}

    ResultKeys keys{settings, service, glossaries, store, ocr != nullptr, translator != nullptr};
    Slots cpu{settings.jobs};
    Slots large_documents{settings.jobs + settings.max_concurrent};  ///< In memory at once.
    KeyLocks results_under_way;
    std::mutex mutex;
    std::set<std::string> redone;  ///< Keys, so that a copy is not paid for again.
};

}  // namespace pdftx::batch
