#include "batch/retry_file.hpp"

#include <fstream>
#include <iomanip>
#include <sstream>

#include "base/atomic_file.hpp"
#include "base/error.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading = "pdftx-retry 1";

fs::path file_beside(fs::path list) {
    return list += ".settings";
}

std::optional<PendingByRun> parse(std::istream& input) {
    if (std::string line; !std::getline(input, line) || line != heading) {
        return std::nullopt;
    }
    PendingByRun jobs;
    SavedOptions saved_options;
    for (std::string word; input >> word;) {
        if (word == "job") {
            saved_options.clear();
        } else if (std::string name; word == "set" && input >> std::quoted(name)) {
            input >> std::quoted(saved_options[name]);
        } else if (PendingResult pending;
                   word == "file" && input >> pending.source.path >> pending.source.place >> pending.result) {
            jobs[saved_options].push_back(std::move(pending));
        } else {
            return std::nullopt;
        }
    }
    return jobs;
}

}  // namespace

PendingByRun read_retry_file(const fs::path& list) {
    const fs::path file = file_beside(list);
    if (!fs::exists(file)) {
        return {};
    }
    std::ifstream input(file);
    if (std::optional<PendingByRun> jobs = parse(input)) {
        return std::move(*jobs);
    }
    throw UsageError(file.string() +
                     " is unreadable, damaged or from a later pdftx; delete it, and give 'pdftx retry' the flags");
}

void write_retry_file(const fs::path& list, const PendingByRun& jobs) {
    if (jobs.empty()) {
        fs::remove(file_beside(list));
        return;
    }
    std::ostringstream text;
    text << heading << '\n';
    for (const auto& [saved_options, results] : jobs) {
        text << "job\n";
        for (const auto& [name, value] : saved_options) {
            text << "set " << std::quoted(name) << ' ' << std::quoted(value) << '\n';
        }
        for (const PendingResult& pending : results) {
            text << "file " << pending.source.path << ' ' << pending.source.place << ' ' << pending.result << '\n';
        }
    }
    AtomicFile file(file_beside(list));
    file.append(text.str());
    file.commit();
}

}  // namespace pdftx::batch
