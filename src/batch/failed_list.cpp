#include "batch/failed_list.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/atomic_file.hpp"
#include "base/file_lock.hpp"
#include "base/log.hpp"
#include "batch/path_list.hpp"
#include "batch/paths.hpp"
#include "batch/retry_file.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

using Entries = std::set<fs::path>;

/// A relative path starts from the working folder or, if only that finds it, from the list's own.
Entries entries_of(const fs::path& list) {
    Entries entries;
    for (const fs::path& path : read_path_list(list)) {
        const fs::path beside_list = list.parent_path() / path;
        std::error_code unknown;
        const bool is_beside_list = !fs::exists(path, unknown) && fs::exists(beside_list, unknown);
        entries.insert(absolute_path(is_beside_list ? beside_list : path));
    }
    return entries;
}

/// Folders are listed when they cannot be read, and come back through `not_done` while that lasts.
void drop_all_but_files(Entries& entries, const fs::path& root) {
    for (auto entry = entries.lower_bound(root); entry != entries.end() && is_within(*entry, root);) {
        std::error_code unknown;
        entry = fs::is_regular_file(*entry, unknown) ? std::next(entry) : entries.erase(entry);
    }
}

/// Forgets the pending results that have left the list, and those on which this run has the last word.
void drop_settled(PendingByRun& jobs, const Entries& entries, const FailedListUpdate& update) {
    std::map<fs::path, std::set<fs::path>> results_by_source;
    for (const auto* results : {&update.done, &update.not_done}) {
        for (const PendingResult& pending : *results) {
            results_by_source[pending.source.path].insert(pending.result);
        }
    }
    for (auto& [saved_options, results] : jobs) {
        const bool is_same_job = saved_options == update.retried || saved_options == update.saved_options;
        std::erase_if(results, [&](const PendingResult& pending) {
            const auto tried = results_by_source.find(pending.source.path);
            return !entries.contains(pending.source.path) ||
                   (tried != results_by_source.end() && (is_same_job || tried->second.contains(pending.result)));
        });
    }
}

void apply(const FailedListUpdate& update, Entries& entries, PendingByRun& jobs) {
    for (const fs::path& root : update.roots) {
        drop_all_but_files(entries, absolute_path(root));
    }
    drop_settled(jobs, entries, update);
    std::ranges::copy(update.not_done, std::back_inserter(jobs[update.saved_options]));
    std::erase_if(jobs, [](const auto& job) { return job.second.empty(); });

    for (const PendingResult& pending : update.done) {
        entries.erase(pending.source.path);
    }
    for (const auto& [saved_options, results] : jobs) {
        for (const PendingResult& pending : results) {
            entries.insert(pending.source.path);
        }
    }
}

std::string text_of(const Entries& entries) {
    std::string text;
    for (const fs::path& path : entries) {
        if (path.native().find_first_of("\r\n") == std::string::npos) {
            text += path.native() + '\n';
        } else {
            log_warning("{} cannot go on the failed list, because its name holds a line break", path.string());
        }
    }
    return text;
}

/// A device or a pipe, or whatever /dev/stdout leads to, must be written to and never replaced.
bool is_stream(const fs::path& list) {
    return fs::is_other(list) || absolute_path(list).parent_path() == "/dev";
}

/// The folder whose tree a source mirrors: /in for /in/a/b.pdf at a/b.pdf.
fs::path folder_of(const Source& source) {
    fs::path folder = source.path;
    for (auto depth = std::distance(source.place.begin(), source.place.end()); depth > 0; --depth) {
        folder = folder.parent_path();
    }
    return folder;
}

/// Gives each line that no run accounts for to a job.
void adopt(const Entries& strays, const PendingByRun& known, std::map<SavedOptions, Inputs>& jobs) {
    std::map<fs::path, SavedOptions, std::greater<>> deepest_first;
    for (const auto& [saved_options, results] : known) {
        for (const PendingResult& pending : results) {
            deepest_first.emplace(folder_of(pending.source), saved_options);
        }
    }
    for (const fs::path& path : strays) {
        const auto home =
            std::ranges::find_if(deepest_first, [&](const auto& job) { return is_within(path, job.first); });
        if (home != deepest_first.end()) {
            jobs[home->second].placed.push_back({path, path.lexically_relative(home->first)});
        } else {
            jobs[known.size() == 1 ? known.begin()->first : SavedOptions()].listed.push_back(path);
        }
    }
}

}  // namespace

void update_failed_list(const fs::path& list, const FailedListUpdate& update) {
    if (!fs::exists(list) && update.not_done.empty()) {
        return;
    }
    Entries entries;
    PendingByRun jobs;
    if (is_stream(list)) {
        apply(update, entries, jobs);
        std::ofstream(list, std::ios::app) << text_of(entries);
        return;
    }

    fs::create_directories(absolute_path(list).parent_path());
    const FileLock lock = FileLock::wait_for(list);
    const fs::path file = fs::canonical(list);
    entries = entries_of(file);
    if (!entries.empty()) {
        jobs = read_retry_file(file);
    }
    apply(update, entries, jobs);

    // The list goes last, since replacing it lets the next run in.
    const std::string text = text_of(entries);
    if (text.empty()) {
        write_retry_file(file, {});
        fs::remove(file);
        return;
    }
    AtomicFile replacement(file);
    replacement.append(text);
    write_retry_file(file, jobs);
    replacement.commit();
}

Entries sources_on(const fs::path& list) {
    try {
        return fs::is_regular_file(list) && !is_stream(list) ? entries_of(list) : Entries();
    } catch (const std::runtime_error&) {
        return {};
    }
}

std::vector<FailedJob> read_failed_list(const fs::path& list) {
    const Entries entries = entries_of(list);
    const PendingByRun known = fs::is_regular_file(list) ? read_retry_file(fs::canonical(list)) : PendingByRun();

    std::map<SavedOptions, Inputs> inputs;
    Entries strays = entries;
    for (const auto& [saved_options, results] : known) {
        for (const PendingResult& pending : results) {
            if (entries.contains(pending.source.path)) {
                inputs[saved_options].placed.push_back(pending.source);
                strays.erase(pending.source.path);
            }
        }
    }
    adopt(strays, known, inputs);

    std::vector<FailedJob> jobs;
    jobs.reserve(inputs.size());
    for (auto& [saved_options, files] : inputs) {
        jobs.push_back({saved_options, std::move(files)});
    }
    return jobs;
}

}  // namespace pdftx::batch
