#include "pdftx/batch/failed_list.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include <spdlog/spdlog.h>

#include "paths.hpp"
#include "pdftx/base/atomic_file.hpp"
#include "pdftx/base/file_lock.hpp"
#include "pdftx/batch/path_list.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> entries_of(const fs::path& list) {
    std::ifstream input(list);
    std::set<fs::path> entries;
    for (const fs::path& path : read_path_list(input)) {
        entries.insert(absolute_path(path));
    }
    return entries;
}

/// Folders are listed when they cannot be read, and come back through `not_done` while that lasts.
void drop_all_but_files(std::set<fs::path>& entries, const fs::path& root) {
    for (auto entry = entries.lower_bound(root); entry != entries.end() && is_within(*entry, root);) {
        std::error_code unknown;
        entry = fs::is_regular_file(*entry, unknown) ? std::next(entry) : entries.erase(entry);
    }
}

std::string updated_text(std::set<fs::path> entries, const FailedListUpdate& update) {
    for (const fs::path& root : update.roots) {
        drop_all_but_files(entries, absolute_path(root));
    }
    for (const fs::path& path : update.done) {
        entries.erase(path);
    }
    entries.insert(update.not_done.begin(), update.not_done.end());

    std::string text;
    for (const fs::path& path : entries) {
        if (path.native().find_first_of("\r\n") == std::string::npos) {
            text += path.native() + '\n';
        } else {
            spdlog::warn("{} cannot go on the failed list, because its name holds a line break", path.string());
        }
    }
    return text;
}

}  // namespace

void update_failed_list(const fs::path& list, const FailedListUpdate& update) {
    const fs::file_status status = fs::status(list);
    if (!fs::exists(status) && update.not_done.empty()) {
        return;
    }
    // A device or a pipe, or whatever /dev/stdout leads to, must be written to and never replaced.
    if (fs::is_other(status) || absolute_path(list).parent_path() == "/dev") {
        std::ofstream(list, std::ios::app) << updated_text({}, update);
        return;
    }

    fs::create_directories(absolute_path(list).parent_path());
    const FileLock lock = FileLock::wait_for(list);
    const fs::path file = fs::canonical(list);
    const std::string text = updated_text(entries_of(file), update);
    if (text.empty()) {
        fs::remove(file);
        return;
    }
    AtomicFile replacement(file);
    replacement.append(text);
    replacement.commit();
}

}  // namespace pdftx::batch
