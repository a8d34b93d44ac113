#include "batch/result_log.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <system_error>

#include "base/file_lock.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

/// Opens each line, so that a later release can add lines of another form to the same file.
constexpr std::string_view format_version = "1";

/// A line break in a name is stored as NUL, the one byte that no name holds.
std::string swap_bytes(std::string text, char from, char to) {
    std::ranges::replace(text, from, to);
    return text;
}

}  // namespace

ResultLog::ResultLog(const fs::path& output_folder) : file_(output_folder / bookkeeping_folder / "results") {
    std::ifstream input(file_);
    for (std::string line; std::getline(input, line);) {
        std::istringstream fields(line);
        std::string version;
        std::string place;
        Entry entry;
        if (fields >> version >> entry.sha256 >> entry.key >> std::quoted(place) && version == format_version) {
            entries_[swap_bytes(place, '\0', '\n')].push_back(std::move(entry));
        }
    }
}

std::vector<fs::path> ResultLog::places() const {
    const std::scoped_lock lock(mutex_);
    std::vector<fs::path> places;
    places.reserve(entries_.size());
    for (const auto& [place, history] : entries_) {
        places.emplace_back(place);
    }
    return places;
}

std::vector<ResultLog::Entry> ResultLog::history_of(const fs::path& place) const {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(place);
    return found == entries_.end() ? std::vector<Entry>() : found->second;
}

void ResultLog::record(const fs::path& place, const Entry& entry) {
    const std::scoped_lock lock(mutex_);
    std::vector<Entry>& history = entries_[place];
    if (!history.empty() && history.back() == entry) {
        return;
    }
    // Shards on other machines append too, and NFS does not make that atomic.
    const FileLock turn = FileLock::wait_for(file_);
    // The line break comes first, so that a line cut short by a full disk does not spoil the next.
    std::ofstream output(file_, std::ios::app);
    output << '\n'
           << format_version << ' ' << entry.sha256 << ' ' << entry.key << ' '
           << std::quoted(swap_bytes(place, '\n', '\0')) << std::flush;
    if (!output) {
        const int cause = errno;
        throw std::system_error(cause, std::generic_category(), "cannot write " + file_.string());
    }
    history.push_back(entry);
}

}  // namespace pdftx::batch
