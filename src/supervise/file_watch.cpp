#include "supervise/file_watch.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include <fmt/core.h>

#include "base/duration.hpp"
#include "supervise/available_memory.hpp"

namespace pdftx::supervise {
namespace {

using namespace std::chrono_literals;
using Cause = cache::CrashRecord::Cause;

constexpr std::chrono::minutes usual_time_limit{20};
constexpr std::chrono::hours time_limit_with_ocr{4};

/// Memory is known only for the whole worker, so each further open file is allowed this much on top of the limit.
constexpr std::int64_t room_for_a_neighbour = std::int64_t{64} << 20;

/// Files beyond the usual workers' are small ones that wait for a shared request.
constexpr std::int64_t room_for_a_small_neighbour = std::int64_t{4} << 20;

/// A longer gap between two looks means that the run was suspended, which is no file's doing.
constexpr std::chrono::milliseconds longest_gap{500};

/// Finding Tesseract means reading about every process, so only one look in this many does.
constexpr int looks_for_one_at_tesseract = 5;

/// A file that was killed gets another try once there is this much more memory than it had reached.
constexpr double room_to_try_again = 1.25;

cache::CrashRecord too_slow(std::chrono::milliseconds limit) {
    const std::string time = limit < 1min ? fmt::format("{}s", std::chrono::duration<double>(limit).count())
                                          : format_duration(std::chrono::round<std::chrono::seconds>(limit));
    return {Cause::time, limit.count(),
            fmt::format("over the limit of {} for one file's CPU time (--max-file-time)", time)};
}

cache::CrashRecord too_large(std::int64_t limit) {
    return {Cause::memory, limit,
            fmt::format("over the limit of {} MB for one file's memory (--max-file-memory)", limit >> 20)};
}

cache::CrashRecord record_of(const ProcessEnd& end) {
    if (end.signal == SIGKILL) {
        return {Cause::killed, end.peak_memory,
                fmt::format("pdftx was killed at {} MB, perhaps because the machine ran out of memory",
                            end.peak_memory >> 20)};
    }
    if (end.exit_code == exit_code_without_memory) {
        return {.reason = "pdftx was refused more memory"};
    }
    return {.reason = fmt::format("pdftx crashed ({})", end.signal != 0 ? ::strsignal(end.signal)
                                                                        : fmt::format("exit code {}", end.exit_code))};
}

}  // namespace

FileLimits::FileLimits(const config::Settings& settings)
    : time(settings.max_file_time.value_or(settings.ocr ? time_limit_with_ocr : usual_time_limit)),
      memory(settings.max_file_memory),
      counts_tesseract(settings.ocr),
      usual_files(settings.files_at_once()) {}

bool FileLimits::would_allow(const cache::CrashRecord& record) const {
    if (record.cause == Cause::killed) {
        return static_cast<double>(available_memory()) > room_to_try_again * static_cast<double>(record.limit);
    }
    return (record.cause == Cause::time && time.count() > record.limit) ||
           (record.cause == Cause::memory && memory > record.limit);
}

cache::CrashRecord Incident::against_a_file() const {
    const bool is_sudden = record.cause == Cause::crash || record.cause == Cause::killed;
    return {record.cause, record.limit, (is_sudden ? "while working on it, " : "") + record.reason};
}

void FileWatch::hear(const Report& report) {
    if (const auto* opened = std::get_if<FileOpened>(&report)) {
        files_[opened->task] = {*opened};
    } else if (const auto* change = std::get_if<Computing>(&report)) {
        files_.at(change->task).is_computing = change->is_computing;
    } else if (const auto* ended = std::get_if<FileEnded>(&report)) {
        files_.erase(ended->task);
    }
}

void FileWatch::measure(const WorkerProcess& worker) {
    const auto now = std::chrono::steady_clock::now();
    if (now - measured_ < interval) {
        return;
    }
    const auto gap = std::chrono::round<std::chrono::milliseconds>(now - std::exchange(measured_, now));
    for (auto& [task, file] : files_) {
        if (const auto activity = file.is_computing ? worker.activity_of(file.opening.thread) : std::nullopt) {
            file.cpu_time = activity->cpu_time - file.opening.earlier_cpu_time;
            file.is_asleep = activity->is_asleep;
            file.time_asleep += activity->is_asleep ? std::min(gap, longest_gap) : 0ms;
        }
    }
    const std::int64_t neighbours = std::max<std::int64_t>(std::ssize(files_) - 1, 0);
    const std::int64_t small = std::max<std::int64_t>(std::ssize(files_) - limits_.usual_files, 0);
    const std::int64_t room = ((neighbours - small) * room_for_a_neighbour) + (small * room_for_a_small_neighbour);
    measure_tesseract(worker);
    excess_memory_ = worker.resident_memory() + tesseract_memory_ - limits_.memory - room;
}

/// Only the largest counts, since each serves another file.
void FileWatch::measure_tesseract(const WorkerProcess& worker) {
    const auto may_be_waiting = [](const auto& entry) { return entry.second.is_computing && entry.second.is_asleep; };
    if (!limits_.counts_tesseract || std::ranges::none_of(files_, may_be_waiting)) {
        tesseract_memory_ = 0;
    } else if (++looks_at_sleepers_ % looks_for_one_at_tesseract == 0) {
        tesseract_memory_ = worker.memory_of_largest("tesseract");
    }
}

std::optional<Incident> FileWatch::breach() const {
    for (const auto& [task, file] : files_) {
        if (!file.is_computing) {
            continue;
        }
        if (file.cpu_time > limits_.time) {
            return Incident{
                .record = too_slow(limits_.time), .suspects = {{task, file.opening.sha256}}, .is_proven = true};
        }
        // A file that sleeps may only be waiting for a lock that another one holds.
        if (file.cpu_time + file.time_asleep > limits_.time) {
            const std::vector<Suspect> all = suspects(true);
            return Incident{.record = too_slow(limits_.time), .suspects = all, .is_proven = all.size() == 1};
        }
        if (excess_memory_ > 0) {
            return Incident{too_large(limits_.memory), suspects(true)};
        }
    }
    return std::nullopt;
}

std::optional<Incident> FileWatch::stragglers() const {
    const Incident incident{.suspects = suspects(true), .ends_the_run = true};
    return incident.suspects.empty() ? std::nullopt : std::optional(incident);
}

Incident FileWatch::crash(const ProcessEnd& end) const {
    const bool was_in_cpu_work = !suspects(true).empty();
    // SIGBUS is how a failed read of a mapped font or library shows.
    return {.record = record_of(end),
            .suspects = suspects(was_in_cpu_work),
            .was_in_cpu_work = was_in_cpu_work,
            .is_from_outside = end.signal == SIGBUS || end.exit_code == exit_code_without_memory};
}

std::vector<Suspect> FileWatch::suspects(bool are_computing) const {
    std::vector<Suspect> found;
    for (const auto& [task, file] : files_) {
        if (file.is_computing == are_computing) {
            found.push_back({task, file.opening.sha256});
        }
    }
    return found;
}

}  // namespace pdftx::supervise
