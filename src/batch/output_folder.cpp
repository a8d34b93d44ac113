#include "batch/output_folder.hpp"

#include <algorithm>

#include "base/atomic_file.hpp"
#include "base/error.hpp"
#include "batch/paths.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

void make_folder(const fs::path& folder) {
    std::error_code error;
    if (!fs::create_directories(folder, error) && error) {
        throw std::system_error(error, "cannot write in " + folder.string());
    }
}

fs::path lock_file_of(const fs::path& root) {
    return root / bookkeeping_folder / "lock";
}

ResultLog::Entry entry_for(const cache::FileRecord& record) {
    return {record.result_sha256, record.key, ResultLog::Standing::receipted};
}

}  // namespace

FileLock lock_output_folder(const fs::path& folder, const Shard& shard) {
    const fs::path root = absolute_path(folder);
    make_folder(root);
    make_folder(root / bookkeeping_folder);
    auto lock = FileLock::try_to_take(lock_file_of(root), shard.first_hash(), shard.end_hash());
    if (!lock) {
        throw OutputBusy("another pdftx run is writing to " + root.string() +
                         "; wait for it to end, or choose another --output-dir");
    }
    return std::move(*lock);
}

OutputFolder::OutputFolder(const fs::path& root) : root_(absolute_path(root)), log_(root_), receipts_(root_) {}

ExistingFile OutputFolder::existing_at(const fs::path& place, const std::string& key, cache::Digests& digests) const {
    using enum ExistingFile::Kind;
    const fs::path path = root_ / place;
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (status.type() == fs::file_type::not_found) {
        return {nothing};
    }
    if (error) {
        throw std::system_error(error, "cannot write " + path.string());
    }
    if (!fs::is_regular_file(status)) {
        return {foreign};
    }

    const std::string digest = digests.of(path);
    const std::vector<ResultLog::Entry> history = log_.history_of(place);
    if (std::ranges::count(history, digest, &ResultLog::Entry::sha256) > 0) {
        const ResultLog::Entry& last = history.back();
        return {ours, digest, last.sha256 == digest && last.key == key, last.key,
                last.sha256 == digest && last.standing != ResultLog::Standing::provisional};
    }
    const std::string last_key = history.empty() ? "" : history.back().key;
    return {last_key == key ? edited : foreign, digest, false, last_key};
}

/// Made anew, it would be held by no lock, and would lack the results that this run has reported.
void OutputFolder::require_in_place() const {
    if (std::error_code unknown; !fs::exists(lock_file_of(root_), unknown)) {
        throw RunError("the output folder " + root_.string() +
                       " was removed or became unreachable during the run; the same command resumes");
    }
}

void OutputFolder::prepare(const fs::path& place) const {
    require_in_place();
    make_folder((root_ / place).parent_path());
}

void OutputFolder::deliver(const fs::path& place, const fs::path& contents, const ResultLog::Entry& entry) {
    prepare(place);
    AtomicFile file(root_ / place);
    file.append_file(contents);
    log_.record(place, entry);
    file.commit();
}

void OutputFolder::deliver_final(const fs::path& place, const fs::path& contents, const cache::FileRecord& record) {
    require_in_place();
    if (!log_.ends_with(place, entry_for(record))) {
        receipts_.add(record, contents);
    }
    deliver(place, contents, entry_for(record));
}

void OutputFolder::adopt(const fs::path& place, const ResultLog::Entry& entry) {
    log_.record(place, entry);
}

void OutputFolder::adopt_final(const fs::path& place, const cache::FileRecord& record) {
    if (!log_.ends_with(place, entry_for(record))) {
        receipts_.add(record, root_ / place);
        log_.record(place, entry_for(record));
    }
}

void OutputFolder::deliver_copy(const fs::path& place, const SourceFile& source, const std::string& key) {
    prepare(place);
    AtomicFile file(root_ / place);
    file.append_file(source.path);
    // Other bytes than the recorded ones would pass for the user's own, and never be replaced.
    source.require_unchanged();
    log_.record(place, {source.sha256, key});
    file.commit();
}

}  // namespace pdftx::batch
