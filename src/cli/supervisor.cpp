#include "cli/supervisor.hpp"

#include <csignal>

#include "base/log.hpp"
#include "cli/exit_code.hpp"
#include "pdftx/error.hpp"

namespace pdftx::cli {
namespace {

/// The lock is the first thing that a run writes, so a folder that cannot be written shows here.
FileLock lock_output(const Settings& settings) {
    try {
        return batch::OutputFolder::lock(settings.output_dir, settings.shard);
    } catch (const std::system_error& error) {
        throw RunError(std::string(error.what()) + "; make the folder writable, or name another with --output-dir");
    }
}

/// After this many crashes that no file's CPU work explains, the fault is not in a file, and a restart will not help.
constexpr int most_unexplained_crashes = 3;

std::exception_ptr error_of(const news::Finished& finished) {
    switch (finished.error) {
        case news::Finished::Error::none:
            return nullptr;
        case news::Finished::Error::usage:
            return std::make_exception_ptr(UsageError(finished.reason));
        case news::Finished::Error::quota:
            return std::make_exception_ptr(QuotaError(finished.reason));
        case news::Finished::Error::other:
            break;
    }
    return std::make_exception_ptr(RunError(finished.reason));
}

/// A signal that reached only the worker is meant for the run.
int interruption_of(const std::optional<news::Finished>& finished, const ProcessEnd& end) {
    for (const int signal : {SIGINT, SIGTERM}) {
        if (end.exit_code == exit_code::after_signal(signal)) {
            return signal;
        }
    }
    return finished ? finished->signal : 0;
}

}  // namespace

/// What is known of one worker.
struct Supervisor::Shift {
    FileWatch files;
    Figures figures;
    translate::Budget::Account account;
    std::set<std::string> warnings;
    std::optional<news::Finished> finished;
    std::optional<Reporter::Watch> in_reports;
};

Supervisor::Supervisor(const Settings& settings, Provision& provision, std::span<const batch::Task> tasks,
                       const Shared& shared, batch::Listener listener)
    : settings_(settings),
      provision_(provision),
      tasks_(tasks),
      shared_(shared),
      listener_(std::move(listener)),
      have_ended_(tasks.size()) {
    if (!settings.dry_run) {
        lock_ = lock_output(settings);
    }
}

std::exception_ptr Supervisor::run() {
    try {
        for (bool is_done = false; !is_done && !error_;) {
            const std::optional<std::size_t> only = suspects_.empty() ? std::nullopt : std::optional(suspects_.back());
            if (only) {
                suspects_.pop_back();
            }
            const std::optional<Incident> incident = run_worker(only);
            if (incident) {
                judge(*incident, only.has_value());
            }
            is_done = !only && !incident;
            if (!is_done) {
                // A connection that the last worker inherited may still bring the reply to its request.
                provision_.service = services::make_service(settings_.service);
            }
        }
    } catch (const std::runtime_error&) {
        error_ = std::current_exception();
    }
    if (error_ && !has_begun_) {
        std::rethrow_exception(error_);
    }
    for (std::size_t task = 0; task < tasks_.size(); ++task) {
        end(task, batch::unfinished());
    }
    return error_;
}

std::optional<Incident> Supervisor::run_worker(std::optional<std::size_t> only) {
    RunRecord& record = shared_.record;
    ForkedProcess worker([&](Outbox& outbox) {
        // Only our copy remains, so the folder is free the moment that we are killed.
        lock_.reset();
        work({settings_, provision_, tasks_, have_ended_, only}, record, shared_.interruption, outbox);
    });
    Shift shift{FileWatch(FileLimits(settings_))};
    std::optional<Incident> breach = follow(worker, shift);
    const ProcessEnd end = worker.wait();

    record.characters_spent += shift.account.characters;
    record.warnings.merge(shift.warnings);
    if (const int signal = interruption_of(shift.finished, end); signal != 0 && shared_.interruption.signal() == 0) {
        std::raise(signal);
    }
    if (shift.finished) {
        error_ = error_of(*shift.finished);
        // As when a sanitizer finds a leak.
        if (!error_ && end.exit_code != 0) {
            throw RunError(fmt::format("the worker process did its work, but ended with code {}", end.exit_code));
        }
        return std::nullopt;
    }
    // The requests that were in flight may have been billed.
    translate::Counts& counts = shift.figures.counts;
    counts.requests = shift.account.requests;
    counts.characters = std::max(counts.characters, shift.account.characters);
    return breach ? breach : shift.files.crash(end);
}

/// Until the worker is gone. Returns the breach for which it was killed, if it was.
std::optional<Incident> Supervisor::follow(ForkedProcess& worker, Shift& shift) {
    std::optional<Incident> breach;
    bool is_interrupted = false;
    while (!worker.has_ended()) {
        shift.files.measure(worker);
        for (const std::string& message : worker.receive(FileWatch::interval)) {
            hear(news::decode(message), shift);
        }
        if (!breach && !worker.has_ended()) {
            breach = shift.files.breach();
            if (breach) {
                worker.send_signal(SIGKILL);
            }
        }
        if (shared_.interruption.signal() != 0 && !std::exchange(is_interrupted, true)) {
            worker.send_signal(shared_.interruption.signal());
        }
        shared_.reporter.tick();
    }
    return breach;
}

void Supervisor::hear(const news::Item& item, Shift& shift) {
    RunRecord& record = shared_.record;
    if (const auto* status = std::get_if<news::Status>(&item)) {
        shift.figures = status->figures;
        if (!shift.in_reports) {
            has_begun_ = record.has_begun = true;
            shift.in_reports.emplace(shared_.reporter, [&shift] { return shift.figures; });
        }
    } else if (const auto* spending = std::get_if<news::Spending>(&item)) {
        shift.account = spending->account;
    } else if (const auto* upload = std::get_if<news::Upload>(&item)) {
        if (upload->may_be_billed) {
            record.uploads.insert(upload->key);
        } else {
            record.uploads.erase(upload->key);
        }
    } else if (const auto* message = std::get_if<news::Message>(&item)) {
        const auto level = static_cast<Message::Level>(message->level);
        log_message({record.warnings.contains(message->text) ? Message::Level::debug : level, message->text});
        if (level >= Message::Level::info) {
            shift.warnings.insert(message->text);
        }
    } else if (const auto* opened = std::get_if<news::FileOpened>(&item)) {
        shift.files.opened(*opened);
    } else if (const auto* computing = std::get_if<news::Computing>(&item)) {
        shift.files.computing(*computing);
    } else if (const auto* ended = std::get_if<news::FileEnded>(&item)) {
        shift.files.ended(ended->task);
        shift.figures = ended->figures;
        end(ended->task, ended->outcome);
    } else {
        shift.finished = std::get<news::Finished>(item);
    }
}

void Supervisor::judge(const Incident& incident, bool was_alone) {
    const std::string& reason = incident.charge.reason;
    const bool is_unexplained = incident.suspects.empty() || (was_alone && !incident.was_in_cpu_work);
    if (is_unexplained && ++unexplained_crashes_ >= most_unexplained_crashes) {
        throw RunError(
            fmt::format("{}; that is {} times with no file to blame, so the run ends", reason, unexplained_crashes_));
    }
    if (incident.suspects.empty()) {
        log_warning("{}; resuming", reason);
    } else if (was_alone || incident.is_proven) {
        convict(incident.suspects.front(), incident);
    } else {
        log_warning("{}; resuming, first with each file that may be the cause on its own", reason);
        for (const Suspect& suspect : incident.suspects) {
            log_debug("{}: will be tried alone", tasks_[suspect.task].source.path.native());
            suspects_.push_back(suspect.task);
        }
    }
}

void Supervisor::convict(const Suspect& suspect, const Incident& incident) {
    // It may have finished in the instant before its worker was killed.
    if (have_ended_[suspect.task]) {
        return;
    }
    cache::CrashRecord culprit = incident.charge;
    if (culprit.cause == cache::CrashRecord::Cause::crash) {
        culprit.reason = "while working on it, " + culprit.reason;
    }
    end(suspect.task, {batch::Status::failed, culprit.reason});
    shared_.record.culprits[suspect.sha256] = culprit;
    if (incident.was_in_cpu_work && !incident.is_from_outside && !settings_.dry_run) {
        // Closed again at once: a connection must not cross a fork.
        cache::Database database(settings_.cache_dir);
        culprits_in(database).remember(suspect.sha256, culprit);
    }
}

void Supervisor::end(std::size_t task, const batch::Outcome& outcome) {
    if (!have_ended_.at(task)) {
        have_ended_[task] = true;
        listener_(tasks_[task], outcome);
    }
}

}  // namespace pdftx::cli
