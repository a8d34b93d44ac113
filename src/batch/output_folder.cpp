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

}  // namespace

FileLock lock_output_folder(const fs::path& folder, const Shard& shard) {
    const fs::path root = absolute_path(folder);
    make_folder(root);
    make_folder(root / bookkeeping_folder);
    auto lock = FileLock::try_to_take(root / bookkeeping_folder / "lock", shard.first_hash(), shard.end_hash());
    if (!lock) {
        throw OutputBusy("another pdftx run is writing to " + root.string() +
                         "; wait for it to end, or choose another --output-dir");
    }
    return std::move(*lock);
}

OutputFolder::OutputFolder(const fs::path& root) : root_(absolute_path(root)), log_(root_) {}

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
        return {ours, digest, history.back() == ResultLog::Entry{digest, key}, history.back().key};
    }
    const std::string last_key = history.empty() ? "" : history.back().key;
    return {last_key == key ? edited : foreign, digest, false, last_key};
}

void OutputFolder::prepare(const fs::path& place) const {
    make_folder((root_ / place).parent_path());
}

void OutputFolder::deliver(const fs::path& place, const fs::path& contents, const ResultLog::Entry& entry) {
    prepare(place);
    AtomicFile file(root_ / place);
    file.append_file(contents);
    log_.record(place, entry);
    file.commit();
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
