#include "batch/recovery.hpp"

#include "base/sha256.hpp"
#include "batch/reading.hpp"

namespace pdftx::batch {

namespace fs = std::filesystem;

std::optional<cache::FileRecord> recover_record(const Task& task, const SourceFile& source,
                                                const ExistingFile& existing, JobContext& context) {
    const fs::path result = context.output.root() / task.result;
    if (!existing.is_final || context.store.has_withdrawn(existing.last_key, fs::last_write_time(result))) {
        return std::nullopt;
    }
    if (std::optional<cache::FileRecord> record = context.output.receipt_for(existing)) {
        return record;
    }
    const bool is_copy = existing.sha256 == source.sha256;
    if (!existing.is_current || is_copy) {
        return std::nullopt;
    }
    // The first release left no receipts. Its notices are lost, but the result need not be paid for again.
    const Slots::Slot in_memory = context.large_documents.take();
    return cache::FileRecord{.key = existing.last_key,
                             .source_sha256 = source.sha256,
                             .source_size = source.stamp.size,
                             .result_sha256 = existing.sha256,
                             .result_size = static_cast<std::int64_t>(fs::file_size(result)),
                             .pages = pages_in_result(task.edition, read_source(task, source, context)),
                             .to = task.edition.language.tag(),
                             .service = context.service.name};
}

bool store_again(const cache::FileRecord& record, const fs::path& result, cache::FileStore& store) {
    AtomicFile draft = store.draft(record.key);
    draft.append_file(result);
    if (sha256_of_file(draft.path()) != record.result_sha256) {
        return false;
    }
    store.store(record, draft, {.characters = record.characters, .requests = record.requests});
    return true;
}

}  // namespace pdftx::batch
